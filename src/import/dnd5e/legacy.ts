import { ABILITIES } from "../../core/model/config.ts";
import { choice, entryOf, flag, includes, isJson, peek, records, skip, whole, words, type Json } from "./json.ts";
import { TEMPLATES } from "./reach.ts";

const TYPES = { abil: "check", save: "save", heal: "heal", summ: "summon", ench: "enchant" };
const CONSUMED = { charges: "itemUses", ammo: "material" };
const ATTACK = /^[mr][ws]ak$/;

function partOf(formula: string, type: string, scaling: Json = {}): Json {
  return { custom: { enabled: true, formula }, types: type ? [type] : [], scaling };
}

function partsOf(system: Json): Json[] {
  const mode = words(system, "scaling.mode");
  const given = words(system, "scaling.formula");
  return records(system, "damage.parts").map((part, index) => {
    const formula = words(part, "0");
    // A cantrip with no formula of its own grows by its first dice.
    const step = given || (mode === "cantrip" ? (/\d*d\d+/.exec(formula)?.[0] ?? "") : "");
    const scales = index === 0 && ["cantrip", "level"].includes(mode);
    return partOf(formula, words(part, "1"), scales ? { mode: "whole", number: 0, formula: step } : {});
  });
}

function usesOf(system: Json): Json {
  const [max, per, formula] = ["max", "per", "recovery"].map((key) => words(system, `uses.${key}`));
  const recharge = whole(system, "recharge.value", 0, 6);
  const charged = flag(system, "recharge.charged");
  const left = whole(system, "uses.value") ?? 0;
  const autoDestroy = flag(system, "uses.autoDestroy");
  if (recharge && !(per && Number(max) !== 0))
    return { max: 1, spent: Number(!charged), recovery: [{ period: "recharge", formula: recharge }] };
  const period = per === "charges" ? formula && "lr" : per;
  const recovery = period ? [{ period, type: formula ? "formula" : "recoverAll", formula }] : [];
  return { max: per ? max : "", left, recovery, autoDestroy };
}

function consumptionOf(system: Json, uses: Json): Json {
  const [type = "", target] = ["type", "target"].map((key) => words(system, `consume.${key}`));
  const value = words(system, "consume.amount") || "1";
  const allowed = flag(system, "consume.scale");
  // We find a weapon's ammunition by its kind.
  const other = type && type !== "ammo" && target ? [{ type: entryOf(CONSUMED, type) ?? type, target, value }] : [];
  return { targets: [...(uses.max ? [{ type: "itemUses", value: "1" }] : []), ...other], scaling: { allowed } };
}

function saveOf(system: Json): Json | undefined {
  const ability = words(system, "save.ability");
  const scaling = words(system, "save.scaling") || "spell";
  const formula = words(system, "save.dc");
  const calculation = scaling === "flat" ? "" : scaling === "spell" ? "spellcasting" : scaling;
  return ability ? { ability: [ability], dc: { calculation, formula } } : undefined;
}

/** Version 3 picks by the kind of attack where neither the item nor its weapon type names an ability. */
function abilityOf(source: Json, system: Json, actionType: string): string {
  const isOrdinary = /^(simple|martial)/.test(words(system, "type.value")) || includes(system, "properties", "fin");
  const byKind = entryOf({ mwak: "str", rwak: "dex" }, actionType) ?? "spellcasting";
  const usual = source.type === "spell" || (source.type === "weapon" && isOrdinary) ? "" : byKind;
  return choice(system, "ability", [...ABILITIES, "none"]) ?? usual;
}

function activityOf(source: Json, system: Json, uses: Json): Json {
  const actionType = words(system, "actionType");
  const parts = partsOf(system);
  const save = saveOf(system);
  const plain = save ? "save" : parts.length ? "damage" : "utility";
  const type = ATTACK.test(actionType) ? "attack" : (entryOf(TYPES, actionType) ?? plain);
  const ability = abilityOf(source, system, actionType);
  const effects = records(source, "effects").filter((effect) => !effect.transfer && effect.type !== "enchantment");
  const attack = type === "attack" && {
    ability,
    bonus: words(system, "attack.bonus") || words(system, "attackBonus"),
    flat: flag(system, "attack.flat"),
    critical: { threshold: whole(system, "critical.threshold") },
    type: {
      value: actionType.startsWith("m") ? "melee" : "ranged",
      classification: actionType.endsWith("sak") ? "spell" : "weapon",
    },
  };
  return {
    type: type === "save" && !save ? plain : type,
    legacy: { ability },
    consumption: consumptionOf(system, uses),
    description: { chatFlavor: words(system, "chatFlavor") },
    effects: effects.map(({ _id }) => ({ _id })),
    attack,
    save,
    check: type === "check" && { ability: ability === "spellcasting" ? "" : ability },
    roll: { formula: words(system, "formula") },
    damage: { parts, onSave: source.type === "spell" && Number(system.level) === 0 ? "none" : "half" },
  };
}

/** Before version 4 an item had one use, in fields of its own. This gives it the later shape, which the rest reads. */
export function upgradeItem(source: Json): void {
  const { system } = source;
  if (!isJson(system) || isJson(system.activities) || Array.isArray(peek(system, "uses.recovery"))) return;
  const uses = usesOf(system);
  const isUsed = words(system, "actionType") || words(system, "activation.type");
  const main = activityOf(source, system, uses);
  const versatile = words(system, "damage.versatile");
  const activities = isUsed && source.type !== "tool" ? [main] : [];
  if (versatile && isUsed) {
    const [first, ...rest] = records(main, "damage.parts");
    const parts = [partOf(versatile, words(first, "types.0"), peek(first, "scaling") as Json), ...rest];
    const twoHanded = includes(system, "properties", "ver");
    const damage = { ...(main.damage as Json), parts };
    activities.push({ ...main, damage, roll: {}, name: twoHanded ? "Two-handed" : "Versatile" });
  }
  const { target, activation } = system;
  if (isJson(activation)) activation.value = whole(activation, "cost");
  if (isJson(target) && entryOf(TEMPLATES, target.type)) {
    const [type, size, width, units] = ["type", "value", "width", "units"].map((key) => words(target, key));
    target.template = { type, size, width, units };
  }
  skip(system, "uses.prompt");
  Object.assign(system, { uses, activities });
}
