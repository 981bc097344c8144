import * as v from "valibot";
import type { Card } from "../../core/cards/card.ts";
import { family } from "../../core/cards/children.ts";
import { chosenAs } from "../../core/cards/riders.ts";
import { CONDITIONS } from "../../core/config.ts";
import { onDemand } from "../../core/on-demand.ts";
import type { Rule } from "../../core/rule.ts";
import { text } from "../../core/text.ts";
import { partOf, partsOf } from "../scenes/body.ts";

const work = onDemand(() => import("./called-shots-work.ts"));

const id = "called-shots";
const INJURIES = ["wounded", "disabled"] as const;
export const RESULTS = [...INJURIES, ...CONDITIONS.filter((one) => one !== "exhaustion" && one !== "invisible")];
const Shot = v.object({ part: v.string(), label: v.string() });

const shotOf = ({ notes }: Card) => (v.is(Shot, notes?.shot) ? notes.shot : undefined);
const isInjury = (result: string) => v.is(v.picklist(INJURIES), result);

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
    return shot && result && hit ? [{ kind: "deed", id, target: target?.uuid, args: { part: shot.part, result } }] : [];
  },
  deeds() {
    return { [id]: (...done) => work.land(...done, this.options.rounds) };
  },
};
