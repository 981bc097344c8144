import { loadAllCode } from "../../src/core/on-demand.ts";
import { LISTED, STANDARD } from "../../src/rules/index.ts";

/** The hooks that only a command, a deed or a panel calls. Any other runs where nothing can wait for a fetch. */
const MAY_WAIT = [
  "takeRest",
  "onPartyRest",
  "kind",
  "project",
  "admit",
  "about",
  "summary",
  "complexities",
  "means",
  "settings",
  "dmActs",
];

/** The on-demand functions that have been called so far. */
export const demanded: string[] = [];
const running: string[] = [];

for (const rule of [...LISTED.map((listed) => listed.rule), ...STANDARD])
  for (const [name, hook] of Object.entries(rule)) {
    if (typeof hook !== "function" || MAY_WAIT.includes(name)) continue;
    const label = `${name} of ${rule.id}`;
    rule[name] = function (...args) {
      running.push(label);
      try {
        return hook.apply(this, args);
      } finally {
        running.pop();
      }
    };
  }

// Scenarios are synchronous, so all is loaded first. Each of them then fails if a hook leans on that.
await loadAllCode((name) => {
  if (running.length) throw new Error(`The hook ${running.at(-1)} called ${name}, which is loaded on demand.`);
  demanded.push(name);
});
