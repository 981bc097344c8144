import * as v from "valibot";
import type { Action, DamagePart } from "../../src/core/model/action.ts";
import { OwnAction } from "./action-source.ts";
import { action } from "./actions.ts";
import type { SourceOf } from "./item-source.ts";

const ATTACK = v.parse(OwnAction, { kind: "attack" });

/** A weapon's plain attack, then its two-handed and thrown ones. */
export function weaponActions(weapon: SourceOf<"weapon">): Action[] {
  const { damage, ability, range, bonus, fixedAttack, addModifier, save, dc, effects } = weapon;
  const plain = action(
    { ...ATTACK, damage, ability, range, bonus, fixedAttack, addModifier, save, dc, effects },
    { range: weapon.properties.includes("rch") ? 10 : 5 },
  );
  if (weapon.extraDamage?.some(({ type }) => !type)) throw new Error("extraDamage: give the damage type.");
  const parts = (formula?: string) => [...withDice(plain.parts, formula), ...(weapon.extraDamage ?? [])];
  const actions = [{ ...plain, parts: parts() }];
  if (weapon.versatile) {
    actions.push({ ...plain, id: "two-handed", name: "Two-handed", parts: parts(weapon.versatile) });
  }
  if (weapon.thrown) {
    actions.push({ ...plain, id: "thrown", name: "Thrown", range: weapon.thrown, parts: parts(weapon.thrownDamage) });
  }
  return actions;
}

function withDice(parts: DamagePart[], formula: string | undefined): DamagePart[] {
  return parts.map((part, index) => (formula && index === 0 ? { ...part, formula } : part));
}
