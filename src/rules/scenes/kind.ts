import type {
  ActorState,
  Args,
  Button,
  Dice,
  Draft,
  Field,
  Label,
  Options,
  RollRequest,
  Rule,
  Text,
  WorldHouse,
} from "../../core/index.ts";
import type { Cost } from "./costs.ts";
import type { Extras } from "./extras.ts";

export type Scene = WorldHouse["sceneChecks"][number];
export type Seat = WorldHouse["sceneSeats"][number];
export type SceneRoll = WorldHouse["sceneRolls"][number];

/** A scene check with all that belongs to it. A creature that has been deleted is absent. */
export interface ActiveSceneCheck {
  draft: Draft;
  kind: Kind;
  scene: Scene;
  seats: Seat[];
  rolls: SceneRoll[];
  lead?: ActorState;
  target?: ActorState;
}

/** An active scene check whose lead and target both exist. */
export type SceneCheckWithActors = ActiveSceneCheck & { lead: ActorState; target: ActorState };

export interface Choice {
  id: string;
  label: Label;
}

/** The roll that a creature would make now. */
export interface Way {
  request: RollRequest;
  extras: Extras;
  dc: number;
  /** The round that the roll is in. Rolls of one round need not wait for each other. */
  round?: number;
  /** Pays for the roll, whatever comes of it. `dice` are the card's. */
  spend?(dice: Dice): void;
}

/** What the tracker says of a scene check, to the draft's sender. */
export interface Standing {
  dc: number;
  meter?: { value: number; max: number; label: Text };
  notes: Label[];
}

/**
 * What makes one sort of scene check differ from the others. Names are keys of the language file, or a user's words.
 */
export interface Kind {
  id: string;
  name: string;
  icon: string;
  dm?: boolean;
  /** The roles that must be filled for it to start. */
  roles: ("lead" | "target")[];
  /** The target is a corpse. */
  raises?: boolean;
  /** The time that passes when it succeeds or is given up. */
  seconds?: number;

  /** Its own fields of the form that starts it, or nothing if it is not for this target. */
  form(draft: Draft, target: ActorState | undefined, around: ActorState[]): Field[] | undefined;
  /** Whether a creature is fit to lead it, and so comes first in that form. */
  suits?(actor: ActorState): boolean;
  /** Reads its own arguments into the new scene check. */
  plan?(sceneCheck: ActiveSceneCheck, args: Args): void;
  /** Keys under `refusal.scene.lack` for all that is missing. Asked only while its creatures are there. */
  lacks?(sceneCheck: ActiveSceneCheck): string[];
  /** Runs once the target's owner has agreed. An effect on the target with the scene check's id ends with the check. */
  begin?(sceneCheck: ActiveSceneCheck): void;

  mayHelp(actor: ActorState, sceneCheck: ActiveSceneCheck): boolean;
  /** What one who takes part can choose between now, the default first. */
  picks(sceneCheck: ActiveSceneCheck, actor: ActorState): Choice[];
  way(sceneCheck: ActiveSceneCheck, actor: ActorState, pick: string): Way | undefined;
  standing(sceneCheck: ActiveSceneCheck): Standing;
  buttons?(sceneCheck: ActiveSceneCheck): Button[];

  cost?(mishap: boolean): Cost | undefined;
  /** Does what follows from a roll, which is already in `sceneCheck.rolls`. It may set `roll.ends` to end the check. */
  settle(sceneCheck: ActiveSceneCheck, roll: SceneRoll, dice: Dice): void;
}

/** A rule's own kind, which takes the rule's id. */
export type RuleKind = Omit<Kind, "id">;

/** A rule that adds a sort of scene check. */
export interface SceneRule<O extends Options = Options> extends Rule<O> {
  kind(options: O): RuleKind;
}
