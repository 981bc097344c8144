import { onDemand } from "../../core/on-demand.ts";
import { isLost, partsOf } from "./body.ts";
import type { SceneRule } from "./kind.ts";
import { OPERATION_LIMITS, type OperationOptions } from "./limits.ts";
import { operationCommands } from "./surgery.ts";

const work = onDemand(() => import("./grafting-work.ts"));

/** Replaces a part with a severed or prosthetic one, or adds it. The part is an item, which works once it is on. */
export const grafting: SceneRule<OperationOptions> = {
  id: "grafting",
  needs: ["scene-checks", "body-parts"],
  options: { dc: 25, successes: 4, minutes: 60, saveDC: 15, dice: 1, mishapDC: 20, mishapDice: 4 },
  limits: OPERATION_LIMITS,
  empowers: (item, actor) => partsOf(actor).some((part) => part.item === item.id && !isLost(part)),
  commands: operationCommands,
  panels: () => ({ item: ({ item, game }) => (game.sender.dm && item?.type === "gear" ? work.itemPanels(item) : []) }),
  kind: work.kind,
};
