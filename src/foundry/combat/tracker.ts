import { speedOf } from "../../core/derive.ts";
import { MOVEMENTS } from "../../core/config.ts";
import type { ActorState } from "../../core/model.ts";
import { movedThisTurn } from "../canvas/measure.ts";
import { redrawWindows } from "../refresh.ts";
import { rules } from "../settings.ts";
import { actorState, isCreature, observes } from "../state.ts";
import { renderTemplate } from "../system.ts";
import { tokenOf } from "../tokens.ts";
import { t } from "../words.ts";
import { runningCombat, spentBy } from "./clock.ts";

/** What is left of a creature's turn, for its sheet and its row in the tracker. */
export function turnView(actor: Actor.Implementation, state: ActorState) {
  const spent = spentBy(state);
  if (!spent) return undefined;
  const token = tokenOf(actor);
  const moved = token && movedThisTurn(token);
  const speed = Math.max(...MOVEMENTS.map((kind) => speedOf(state, kind, rules()).total)) * (1 + spent.dashes);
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

async function decorate(element: HTMLElement): Promise<void> {
  for (const row of element.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
    const actor = runningCombat()?.combatants.get(row.dataset.combatantId ?? "")?.actor;
    const pips = isCreature(actor) && observes(actor.uuid) ? turnView(actor, actorState(actor)) : undefined;
    const html = pips ? await renderTemplate("parts/turn", pips) : "";
    row.querySelector(".grit-turn")?.remove();
    (row.querySelector(".token-name") ?? row).insertAdjacentHTML("beforeend", html);
  }
}

function redraw(): void {
  void ui.combat.render();
  redrawWindows("grit-fighter");
}

export function watchTracker(): void {
  Hooks.on("renderCombatTracker", (_app, element) => void decorate(element));
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage", "recordToken"] as const) {
    Hooks.on(hook, () => {
      if (runningCombat()) redraw();
    });
  }
  for (const hook of ["updateCombat", "deleteCombat"] as const) Hooks.on(hook, () => redrawWindows("grit-fighter"));
}
