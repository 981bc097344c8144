import * as v from "valibot";
import type { Card } from "../../core/cards/card.ts";
import { family } from "../../core/cards/children.ts";
import { chosenAs } from "../../core/cards/riders.ts";
import { CONDITIONS } from "../../core/model/config.ts";
import { addEffect } from "../../core/effects/lasting.ts";
import { withArgs, type Rolled } from "../../core/extension/rule-commands.ts";
import type { Rule } from "../../core/extension/rule.ts";
import { text } from "../../core/base/text.ts";
import { endsOf } from "../../core/time/time.ts";
import { partOf, partsOf, setPartState } from "../scenes/body.ts";

const id = "called-shots";
const INJURIES = ["wounded", "disabled"] as const;
const RESULTS = [...INJURIES, ...CONDITIONS.filter((one) => one !== "exhaustion" && one !== "invisible")];
const Shot = v.object({ part: v.string(), label: v.string() });

const shotOf = ({ notes }: Card) => (v.is(Shot, notes?.shot) ? notes.shot : undefined);
const isInjury = (result: string) => v.is(v.picklist(INJURIES), result);

const land = withArgs(
  { part: v.string(), result: v.picklist(RESULTS) },
  (draft, maker: string, { part, result }, { target }: Rolled, rounds: number) => {
    const victim = draft.actor(target);
    if (result === "wounded" || result === "disabled") {
      setPartState(victim, part, result);
      return draft.say(text(`public.part.${result}`, { part: partOf(victim, part).label }));
    }
    // One who is knocked down stays so until standing up.
    const ends = result === "prone" ? {} : endsOf({ amount: rounds, unit: "round" }, draft.now);
    const effect = { name: `GRIT.condition.${result}`, img: "", maker, conditions: [result], bonuses: [], ends };
    draft.say(...addEffect(draft, victim, draft.newId(), effect));
  },
);

/** An attack may name a body part. What a hit does to it is the DM's choice, and may be nothing. */
export const calledShots: Rule<{ rounds: number }> = {
  id,
  needs: ["body-parts"],
  options: { rounds: 1 },
  limits: { rounds: { min: 1, max: 100 } },
  useOptions({ test }, { targets: [target] }) {
    const among = target && partsOf(target).filter(({ state }) => state !== "missing");
    return among && test?.kind === "attack" ? [{ id: "aim", among }] : [];
  },
  finishCard(card, roll, { aims: [aim] = [] }) {
    const part = chosenAs(roll, "aim");
    const attack = family(card).find(({ test }) => test?.kind === "attack");
    if (part && aim && attack) attack.notes = { ...attack.notes, shot: { part, label: partOf(aim.actor, part).label } };
  },
  remarks({ card }) {
    const shot = shotOf(card);
    return shot ? [text("event.calledShot", { part: shot.label })] : [];
  },
  laterOffers({ card, rows: [row] }) {
    if (!shotOf(card) || !row?.verdict || row.verdict === "miss") return [];
    const chosen = chosenAs(card, "shot") ?? "nothing";
    const name = (result: string) =>
      text(isInjury(result) || result === "nothing" ? `shot.${result}` : `condition.${result}`);
    const menu = chosen === "nothing" ? text("shot.menu") : name(chosen);
    return ["nothing", ...RESULTS]
      .filter((result) => result !== chosen)
      .map((result) => ({ id: `shot:${result}`, label: name(result), menu, dm: true }));
  },
  onTarget(card, { target, verdict }) {
    const [shot, result] = [shotOf(card), RESULTS.find((known) => known === chosenAs(card, "shot"))];
    const hit = target === card.targets[0] && verdict !== "miss";
    return shot && result && hit
      ? [{ kind: "consequence", id, target: target?.uuid, args: { part: shot.part, result } }]
      : [];
  },
  consequences() {
    return { [id]: (...done) => land(...done, this.options.rounds) };
  },
};
