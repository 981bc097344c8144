import { readSrd } from "../srd.ts";

const SCORES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];
const signed = (value) => (value < 0 ? `−${-value}` : `+${value}`);
const words = (id) => id.replaceAll("_", " ");

function limitOf({ usage }) {
  if (usage?.type === "per day") return ` (${usage.times}/Day)`;
  if (usage?.type === "recharge after rest") return " (Recharges after a Short or Long Rest)";
  return usage?.min_value ? ` (Recharge ${usage.min_value}${usage.min_value < 6 ? "–6" : ""})` : "";
}

/** One of the SRD's monsters as a book of 2014 prints it. */
function printed(monster) {
  const trained = (kind) =>
    monster.proficiencies
      .filter(({ proficiency }) => proficiency.name.startsWith(kind))
      .map(({ proficiency, value }) => `${proficiency.name.split(": ")[1]} ${signed(value)}`);
  const line = (label, list, gap = ", ") => (list.length ? `${label} ${list.join(gap)}` : []);
  const section = (title, entries = []) =>
    entries.length ? [title, ...entries.map((entry) => `${entry.name}${limitOf(entry)}. ${entry.desc}`)] : [];
  const { hover, ...speeds } = monster.speed;
  const { challenge_rating: challenge } = monster;
  return [
    monster.name,
    `${monster.size} ${monster.type}${monster.subtype ? ` (${monster.subtype})` : ""}, ${monster.alignment}`,
    `Armor Class ${monster.armor_class[0].value}`,
    `Hit Points ${monster.hit_points} (${monster.hit_points_roll.replace(/[+-]/, " $& ")})`,
    line(
      "Speed",
      Object.entries<string>(speeds).map(
        ([kind, feet]) => `${kind} ${feet}${hover && kind === "fly" ? " (hover)" : ""}`,
      ),
    ).replace("walk ", ""),
    "STR DEX CON INT WIS CHA",
    SCORES.map((id) => `${monster[id]} (${signed(Math.floor(monster[id] / 2) - 5)})`).join(" "),
    line("Saving Throws", trained("Saving")),
    line("Skills", trained("Skill")),
    ...["vulnerabilities", "resistances", "immunities"].map((id) =>
      line(`Damage ${id}`, monster[`damage_${id}`], "; "),
    ),
    line(
      "Condition Immunities",
      monster.condition_immunities.map(({ index }) => index),
    ),
    line(
      "Senses",
      Object.entries<string>(monster.senses).map(([sense, value]) => `${words(sense)} ${value}`),
    ),
    `Languages ${monster.languages || "—"}`,
    `Challenge ${challenge && challenge < 1 ? `1/${1 / challenge}` : challenge} (${monster.xp} XP)`,
    section("", monster.special_abilities),
    section("Actions", monster.actions),
    section("Reactions", monster.reactions),
    section("Legendary Actions", monster.legendary_actions),
  ]
    .flat()
    .join("\n");
}

/** As a PDF's column of so many characters breaks it. */
export const wrapped = (text, width) => text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, "g"), "$1\n");

export const srdBlocks = readSrd("monsters").map((monster) => ({ monster, text: printed(monster) }));
