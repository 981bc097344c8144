import * as v from "valibot";
import type { Draft } from "../../core/draft.ts";
import { KNOWLEDGE } from "../../core/house/treasure.ts";
import type { PhysicalItem } from "../../core/model.ts";
import type { Act } from "../../core/panel.ts";
import { taking, type Rolled } from "../../core/rule-commands.ts";
import { text } from "../../core/text.ts";
import { trueName } from "../../core/veil.ts";
import { amend, textOf, type Complexity } from "./complexities.ts";
import { checkFree, EXAMINE } from "./examine.ts";
import { carried, ruleFor, unknownOf } from "./identifying.ts";

export function examineActs(item: PhysicalItem): Act[] {
  return KNOWLEDGE.map((skill) => ({
    label: text(`skill.${skill}`),
    hint: text("veil.examineHint"),
    roll: { kind: "check", skill, deed: { id: EXAMINE, args: { item: item.uuid, skill } } },
  }));
}

/** Makes these complexities known, and says so. */
export function learn(draft: Draft, item: PhysicalItem, rows: readonly Complexity[]): void {
  const fresh = rows.filter(({ known }) => !known);
  if (!fresh.length) return;
  const isCovered = () => ruleFor(draft.rules, item)?.cover?.(item) !== undefined;
  const wasCovered = isCovered();
  amend(item, fresh, { known: true, stirred: false });
  if (wasCovered && !isCovered()) draft.say(text("veil.identified", { cover: item.name, name: trueName(item) }));
  const news = fresh.filter(({ kind, label }) => label || (kind !== "brew" && kind !== "nature"));
  draft.say(...news.map((row) => textOf(row, item)));
}

export const examineItem = taking(
  { item: v.string(), skill: v.picklist(KNOWLEDGE) },
  (draft, roller: string, { item: uuid, skill }, { total }: Rolled) => {
    const actor = draft.actor(roller);
    const item = carried(actor, uuid);
    const { time } = draft.now;
    const { house } = item.system;
    checkFree(actor, item, time);
    house.examined = [...house.examined.filter(({ id }) => id !== roller), { id: roller, at: time }];
    const found = unknownOf(item).filter(
      ({ dc, skills }) => skills.includes(skill) && total >= dc + house.brewModifier,
    );
    if (!found.length) draft.say(text("veil.nothing"));
    learn(draft, item, found);
  },
);
