import { onRuleFailure } from "../../core/extension/failures.ts";
import { ruleIds } from "../../rules/selection.ts";
import { notify } from "../base/refusals.ts";
import { t } from "../base/words.ts";
import { send } from "./signals.ts";

/** A fault comes again at every redraw, so each rule is named once after a page load. */
const told = new Set<string>();

/** Names the rule to this user, if that is a DM. */
export function tellOfFailure(id: string, cause: string): void {
  if (!game.user.isGM || told.has(id) || !ruleIds().includes(id)) return;
  told.add(id);
  const name = game.i18n.has(`GRIT.rule.${id}.name`) ? t(`rule.${id}.name`) : id;
  notify("error", t("rules.failed", { name, cause }), { permanent: true });
}

/** A client reports a fault again after this long, or once a DM has joined, as none may have heard it. */
const REPEAT_MS = 60_000;

export function watchRuleFailures(): void {
  const reported = new Map<string, number>();
  Hooks.on("userConnected", (user) => user.isGM && reported.clear());
  onRuleFailure(({ id }, error) => {
    if (Date.now() - (reported.get(id) ?? 0) < REPEAT_MS) return;
    reported.set(id, Date.now());
    console.error(`The rule "${id}" failed.`, error);
    const cause = error instanceof Error ? error.message : String(error);
    const tell = () => {
      tellOfFailure(id, cause);
      send({ signal: "ruleFailed", id, cause });
    };
    // Actors are prepared before there are notifications.
    if (game.ready) tell();
    else Hooks.once("ready", tell);
  });
}
