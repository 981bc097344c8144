import type { Draft } from "../../core/commands/draft.ts";
import { stanceOf } from "../../core/combat/fight.ts";
import type { ActorState } from "../../core/model/state.ts";
import { openDraft } from "../commands/reader.ts";
import { listenToPanels } from "../panels/buttons.ts";
import { panelsView } from "../panels/view.ts";
import { redrawSheetsOf, redrawWindows } from "../messages/refresh.ts";
import { actorState, isCreature, observes } from "../world/state.ts";
import { renderTemplate } from "../base/system.ts";
import { t } from "../base/words.ts";
import { stance } from "../rolls/stance.ts";
import { hasProperty } from "dot-prop";

/** What is left of a creature's turn, for its sheet and its row in the tracker. */
export function turnView(state: ActorState, found = stance(state)) {
  if (!found) return undefined;
  const { spent, own } = found;
  const moved = own && (found.moved !== undefined || spent.feet) ? (found.moved ?? 0) + spent.feet : undefined;
  const speed = found.speed * (1 + spent.dashes);
  const legendary = state.system.resources.legact.max;
  const pips = (["action", "bonus", "reaction"] as const).map((id) => {
    const attacks = id === "action" && spent.attacksLeft > 0;
    const status = attacks
      ? t("turn.attacksLeft", { count: spent.attacksLeft })
      : t(spent[id] ? "turn.spent" : "turn.ready");
    return {
      short: t(`turn.short.${id}`),
      label: `${t(`activation.${id}`)}: ${status}`,
      spent: spent[id] > 0 && !attacks,
      over: spent[id] > 1,
    };
  });
  const counted = (short: string, label: string, used: number, max: number) => ({
    short,
    label,
    spent: used >= max,
    over: used > max,
  });
  if (legendary)
    pips.push(
      counted(
        t("turn.short.legendary", { left: legendary - spent.legendary }),
        t("turn.legendary", { used: spent.legendary, max: legendary }),
        spent.legendary,
        legendary,
      ),
    );
  if (moved !== undefined)
    pips.push(counted(t("ui.feet", { feet: `${moved}/${speed}` }), t("turn.moved", { moved, speed }), moved, speed));
  return pips;
}

/** The one whose turn it is also gets the rules' buttons for it. */
async function rowHTML(game: Draft, state: ActorState): Promise<string> {
  const found = stanceOf(game, state);
  const pips = found && turnView(state, found);
  const buttons = found?.own ? panelsView("turn", { actor: state }).flatMap((panel) => panel.buttons) : [];
  return pips ? renderTemplate("apps/tracker-row", { pips, buttons }) : "";
}

function fighters(): Combatant.Implementation[] {
  return game.combats.filter(({ started }) => started).flatMap(({ combatants }) => combatants.contents);
}

/** Fills the tracker's rows in, or only those of these creatures. */
async function decorate(within: ParentNode, only?: ReadonlySet<string>): Promise<void> {
  const draft = openDraft();
  for (const row of within.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
    const actor = fighters().find(({ id }) => id === row.dataset.combatantId)?.actor;
    if (only && !only.has(actor?.uuid ?? "")) continue;
    const html = isCreature(actor) && observes(actor.uuid) ? await rowHTML(draft, actorState(actor)) : "";
    row.querySelector(".grit-row")?.remove();
    (row.querySelector(".token-name") ?? row).insertAdjacentHTML("beforeend", html);
    const added = row.querySelector<HTMLElement>(".grit-row");
    if (added) listenToPanels(added, () => redraw([actor?.uuid ?? ""]));
  }
}

function redraw(uuids: string[]): void {
  if (!game.combats.some(({ started }) => started) || !uuids.length) return;
  const only = new Set(uuids);
  void decorate(document, only);
  redrawSheetsOf(only);
}

/** Some numbers differ in a fight, and Foundry prepares no actor again when one starts or ends. */
function prepareFighters(combatants: Iterable<Combatant.Implementation>): void {
  for (const { actor } of combatants) actor?.reset();
  redrawWindows("grit-fighter", "grit-live");
}

export function watchTracker(): void {
  Hooks.on("renderCombatTracker", (_app, element) => void decorate(element));
  Hooks.on("updateActor", ({ uuid }, changed) => {
    if (hasProperty(changed, "system.pending.actions")) redraw([uuid]);
  });
  Hooks.on("recordToken", ({ actor }) => redraw(actor ? [actor.uuid] : []));
  Hooks.once("ready", () => prepareFighters(fighters()));
  Hooks.on("updateCombat", (combat) => prepareFighters(combat.round <= 1 && !combat.turn ? combat.combatants : []));
  Hooks.on("updateScene", (_scene, changed) => "active" in changed && prepareFighters(fighters()));
  Hooks.on("deleteCombat", (combat) => prepareFighters(combat.combatants));
  for (const hook of ["createCombatant", "deleteCombatant"] as const)
    Hooks.on(hook, (one: Combatant.Implementation) => prepareFighters([one]));
  // A character can aid one who is down.
  for (const hook of ["createActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, ({ statuses }: ActiveEffect.Implementation) => {
      if (statuses.has("unconscious")) redrawWindows("grit-character");
    });
  // What can be tried follows the targets, and a flank follows the tokens.
  for (const hook of ["targetToken", "moveToken"] as const) Hooks.on(hook, () => redrawWindows("grit-fighter"));
}
