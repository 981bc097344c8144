import { BOOKS, type Listed } from "./listed.ts";
import { SCENES } from "./scenes/index.ts";
import { EXPLORATION } from "./exploration/index.ts";
import { REST } from "./rest/index.ts";
import { VICE } from "./vice/index.ts";
import { DOWNTIME } from "./downtime/index.ts";
import { GROWTH } from "./growth/index.ts";
import { TREASURE } from "./treasure/index.ts";
import { PEOPLE } from "./people/index.ts";
import { featLevels } from "./characters/feat-levels.ts";
import { hitDieRerolls } from "./characters/hit-die-rerolls.ts";
import { milestones } from "./characters/milestones.ts";
import { startingFeat } from "./characters/starting-feat.ts";
import { startingLevel } from "./characters/starting-level.ts";
import { doubledRoll, maxDice, maxPlusRoll } from "./combat/critical-damage.ts";
import { crushingBlow } from "./combat/crushing-blow.ts";
import { glancingBlow } from "./combat/glancing-blow.ts";
import { DICE } from "./dice/index.ts";
import { srdInspiration } from "./dice/inspiration.ts";
import { MANEUVERS } from "./maneuvers/index.ts";
import { POSITION } from "./position/index.ts";
import { TURNS } from "./turns/index.ts";
import { bloodied } from "./dying/bloodied.ts";
import { deathSaveAid } from "./dying/death-save-aid.ts";
import { fragileItems } from "./gear/fragile-items.ts";
import { deathSaveFirst } from "./dying/death-save-first.ts";
import { deathThresholds } from "./dying/death-thresholds.ts";
import { wounded } from "./dying/wounded.ts";
import { brokenItems } from "./gear/broken-items.ts";
import { luckChecks } from "./table/luck-checks.ts";
import { stress } from "./table/stress.ts";
import { timePool } from "./table/time-pool.ts";

export const PRESETS = ["all", "srd", ...BOOKS] as const;
export type Preset = (typeof PRESETS)[number];

/** Every rule, by topic. Of the values of one choice, the preset `all` takes the first. */
export const TOPICS: Record<string, Listed[]> = {
  table: [
    { rule: stress, book: "orcon" },
    { rule: timePool, book: "orcon" },
    { rule: luckChecks, book: "orcon" },
  ],
  combat: [
    { rule: maxDice, book: "orcon" },
    { rule: maxPlusRoll, book: "fiberverse" },
    { rule: doubledRoll, book: "tribute" },
    { rule: glancingBlow, book: "fiberverse" },
    { rule: crushingBlow, book: "fiberverse" },
  ],
  dice: DICE,
  turns: TURNS,
  position: POSITION,
  maneuvers: MANEUVERS,
  dying: [
    { rule: wounded, book: "fiberverse" },
    { rule: deathSaveFirst, book: "fiberverse" },
    { rule: deathThresholds, book: "fiberverse" },
    { rule: deathSaveAid, book: "fiberverse" },
    { rule: bloodied, book: "fiberverse" },
  ],
  gear: [
    { rule: brokenItems, book: "fiberverse" },
    { rule: fragileItems, book: "fiberverse" },
  ],
  characters: [
    { rule: featLevels, book: "orcon" },
    { rule: startingFeat, book: "orcon" },
    { rule: hitDieRerolls, book: "fiberverse" },
    { rule: milestones, book: "tribute" },
    { rule: startingLevel, book: "tribute" },
  ],
  scenes: SCENES,
  exploration: EXPLORATION,
  rest: REST,
  vice: VICE,
  downtime: DOWNTIME,
  growth: GROWTH,
  treasure: TREASURE,
  people: PEOPLE,
};

/** What the SRD itself has where a choice is left at `srd`, and which the other values replace. */
export const STANDARD = [srdInspiration];

export const LISTED = Object.values(TOPICS).flat();
