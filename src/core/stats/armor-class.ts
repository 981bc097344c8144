import { sumOf, type Modifier, type Sum } from "../base/numbers.ts";
import { abilityModifier } from "../creature/abilities.ts";
import { formOf } from "../creature/conditions.ts";
import { flatParts, highest } from "../creature/values.ts";
import { emit } from "../extension/events.ts";
import type { Rules } from "../extension/rule.ts";
import { magicalBonus, wornArmor } from "../items/items.ts";
import type { ActorState, ItemOf } from "../model/state.ts";

/** What rules add to a piece of armour's AC and to its penalty on checks. */
export function armorAdjustments(armor: ItemOf<"armor">, rules: Rules): Record<"ac" | "checks", Modifier[]> {
  const { ac, category } = armor.system;
  const bonus = ac + magicalBonus(armor) - (category === "shield" ? 0 : 10);
  return emit(rules, "armor", { armor, bonus, ac: [], checks: [] });
}

function pieceParts(piece: ItemOf<"armor">, rules: Rules): Modifier[] {
  return [
    { source: "item", name: piece.name, value: piece.system.ac },
    { source: "magic", value: magicalBonus(piece) },
    ...armorAdjustments(piece, rules).ac,
  ];
}

function best(candidates: Modifier[][]): Modifier[] {
  return candidates.toSorted((a, b) => sumOf(b).total - sumOf(a).total)[0] ?? [];
}

/** Of several suits or shields worn at once, only the best of each counts. */
export function armorClass(actor: ActorState, rules: Rules): Sum {
  const { flat, natural, bonus } = actor.system.attributes.ac;
  const added = flatParts(actor, "ac");
  const form = formOf(actor)?.form;
  if (form) return sumOf([{ source: "item", name: form.name, value: form.ac }, ...added]);
  if (flat !== null) return sumOf([{ source: "fixed", value: flat }, ...added]);
  const dexterity = abilityModifier(actor, "dex");
  const dexterityIn = { light: dexterity, medium: Math.min(dexterity, 2), heavy: 0 };
  const suits: Modifier[][] = [];
  const shields: Modifier[][] = [];
  for (const piece of wornArmor(actor, rules)) {
    const { category } = piece.system;
    if (category === "shield") shields.push(pieceParts(piece, rules));
    else suits.push([...pieceParts(piece, rules), { source: "dex", value: dexterityIn[category] }]);
  }
  if (natural !== null || !suits.length) {
    const base = natural === null ? { source: "unarmored", value: 10 } : { source: "natural", value: natural };
    suits.push([base, { source: "dex", value: dexterity }]);
  }
  suits.push(...flatParts(actor, "acBase").map((base) => [base]));
  const floor = highest(actor, "acAtLeast");
  return sumOf(
    best([[...best(suits), ...best(shields), { source: "bonus", value: bonus }, ...added], floor ? [floor] : []]),
  );
}
