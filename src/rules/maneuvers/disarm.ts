import { registerRule, text } from "../../core/index.ts";
import { warnIfStowed } from "../turns/weapon-swap.ts";
import { contest } from "./contest.ts";
import { inSight, isHeld, pickAmong, pickedOf } from "./gear.ts";

/** The target drops one thing that it holds. It stays in its inventory, as it lies at its feet. */
export const disarm = contest({
  id: "disarm",
  options: {},
  attack: true,
  pick: (_actor, target) => pickAmong(inSight(target).filter(isHeld)),
  land(won) {
    const item = pickedOf(won, inSight(won.target).filter(isHeld));
    if (!item) return;
    item.system.equipped = false;
    won.draft.say(text("public.dropped", { name: item.name }));
  },
  more: {
    on: {
      card: warnIfStowed,
    },
  },
});

registerRule(disarm, { topic: "maneuvers", books: ["fiberverse"], position: 39 });
