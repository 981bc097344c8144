import { rules, selection } from "../world/settings.ts";
import { isHouseRule } from "../../rules/selection.ts";
import { list, t } from "../base/words.ts";
import { cleanUp } from "./bench.ts";
import { STEPS } from "./steps.ts";

export interface Finding {
  step: string;
  state: "passed" | "failed" | "skipped";
  causes: string[];
}

const STACK_LINES = 4;

/** A report is pasted in public, so the server's address is taken out of it. */
function causeOf(error: unknown): string {
  const { message, stack = "" } = error instanceof Error ? error : new Error(String(error));
  const frames = stack.split("\n").filter((line) => line.includes(location.origin));
  return [message, ...frames.slice(0, STACK_LINES)].join("\n").replaceAll(location.origin, "");
}

/** A sheet that fails on a click throws to the page, and not to its caller. */
async function attempt(step: string, work: () => Promise<false | void>): Promise<Finding> {
  const causes: string[] = [];
  const listening = new AbortController();
  const note = (error: unknown) => void causes.push(causeOf(error));
  addEventListener("error", ({ error }) => error && note(error), listening);
  addEventListener("unhandledrejection", ({ reason }) => note(reason), listening);
  const result = await work().catch(note);
  listening.abort();
  return { step, state: causes.length ? "failed" : result === false ? "skipped" : "passed", causes };
}

/** A step that fails does not stop the others, and the temporary documents go in any case. */
export async function runSelfCheck(found: (finding: Finding) => void): Promise<void> {
  await cleanUp().catch(console.warn);
  for (const [step, work] of Object.entries({ ...STEPS, cleanUp })) found(await attempt(step, work));
}

export function reportOf(findings: Finding[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const about = t("selfCheck.about", {
    system: game.system.version,
    foundry: game.version,
    browser: navigator.userAgent,
    preset: selection().preset,
    rules: rules().filter(isHouseRule).length,
    modules: list(modules) || t("handout.none"),
  });
  const lines = findings.flatMap(({ step, state, causes }) => [
    `${t(`selfCheck.state.${state}`)}: ${t(`selfCheck.step.${step}`)}`,
    ...causes.map((cause) => cause.replaceAll(/^\s*/gm, "    ")),
  ]);
  return [about, "", ...lines].join("\n");
}
