import * as v from "valibot";
import {
  addEffect,
  choiceId,
  CONDITIONS,
  endsOf,
  family,
  pickedValue,
  registerRule,
  text,
  withArgs,
  type Card,
  type Rolled,
  type Rule,
} from "../../core/index.ts";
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
  on: {
    card({ card, roll, situation: { aims: [aim] = [] } }) {
      const part = pickedValue(roll.choices, "aim");
      const attack = family(card).find(({ test }) => test?.kind === "attack");
      if (part && aim && attack)
        attack.notes = { ...attack.notes, shot: { part, label: partOf(aim.actor, part).label } };
    },
    outcome({ outcome: { card, rows }, offers, remarks }) {
      const shot = shotOf(card);
      if (!shot) return;
      remarks.push(text("event.calledShot", { part: shot.label }));
      if (!rows[0]?.verdict || rows[0].verdict === "miss") return;
      const chosen = pickedValue(card.choices, "shot") ?? "nothing";
      const name = (result: string) =>
        text(isInjury(result) || result === "nothing" ? `shot.${result}` : `condition.${result}`);
      const menu = chosen === "nothing" ? text("shot.menu") : name(chosen);
      for (const result of ["nothing", ...RESULTS])
        if (result !== chosen)
          offers.push({
            id: choiceId({ kind: "pick", option: "shot", value: result }),
            label: name(result),
            menu,
            dm: true,
          });
    },
    target({ card, row: { target, verdict }, operations }) {
      const [shot, result] = [shotOf(card), RESULTS.find((known) => known === pickedValue(card.choices, "shot"))];
      const hit = target === card.targets[0] && verdict !== "miss";
      if (shot && result && hit)
        operations.push({ kind: "consequence", id, target: target?.uuid, args: { part: shot.part, result } });
    },
  },
  consequences() {
    return { [id]: (...done) => land(...done, this.options.rounds) };
  },
};

registerRule(calledShots, { topic: "dice", books: ["fiberverse"], position: 17 });
