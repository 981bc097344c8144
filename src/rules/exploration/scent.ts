import * as v from "valibot";
import {
  addOption,
  canAct,
  choice,
  endEffects,
  has,
  passiveOf,
  Refusal,
  registerRule,
  skillBasis,
  text,
  withArgs,
  type ActorState,
  type Draft,
  type Panel,
  type Prompt,
  type Rolled,
  type Rule,
  type Values,
} from "../../core/index.ts";

export const SCENTS = ["plain", "masked", "reeking"] as const;

const HOUSE = {
  actor: { scent: choice(SCENTS) },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
}

type Options = { base: number; shift: number; feet: number };

function scentOf({ system }: ActorState, { base, shift }: Options): number {
  return base + { plain: 0, masked: shift, reeking: -shift }[system.house.scent];
}

/** Passive Perception by nose, so that the advantage of keen smell adds its 5. */
function noseOf(actor: ActorState, { rules }: Draft): number {
  if (!canAct(actor) || has(actor, "fail", ["check", "smell"])) return -Infinity;
  return passiveOf(actor, skillBasis(actor, "prc", rules, "wis", ["smell"]), rules);
}

/** The seeker must beat the Stealth total, since a tie leaves things as they are. */
function sniffs(game: Draft, sneak: ActorState, stealth: number, options: Options): Prompt[] {
  const scent = scentOf(sneak, options);
  const args = { sneak: sneak.uuid };
  return game.reader.foes(sneak.uuid).flatMap(({ uuid, name, feet }): Prompt[] => {
    const seeker = feet <= options.feet && game.findActor(uuid);
    const nose = seeker ? noseOf(seeker, game) : -Infinity;
    if (nose <= scent) return [];
    const consequence = { id: "sniff", args };
    return [
      {
        id: `scent-${sneak.uuid}-${uuid}`,
        label: text("scent.smells", { seeker: name, name: sneak.name, nose, scent }),
        buttons: [
          {
            label: text("scent.seek", { stealth }),
            actor: uuid,
            roll: { kind: "check", skill: "prc", tags: ["smell"], dc: stealth + 1, consequence },
          },
          { label: text("scent.finds"), command: "scent-found", actor: sneak.uuid },
        ],
      },
    ];
  });
}

function expose(draft: Draft, sneak: ActorState): void {
  const ended = endEffects(draft, sneak, ({ name }) => name === "GRIT.effect.hidden");
  draft.say(text("scent.found", { name: sneak.name }), ...ended);
}

function scentPanel(actor: ActorState, options: Options): Panel {
  return {
    id: "scent",
    label: text("scent.score", { score: scentOf(actor, options) }),
    buttons: SCENTS.map((scent) => ({
      label: text(`scent.${scent}`),
      look: scent === actor.system.house.scent ? "chosen" : undefined,
      command: "set-scent",
      args: { scent },
    })),
  };
}

const sniff = withArgs({ sneak: v.string() }, (draft, _seeker: string, args, { success }: Rolled) => {
  const sneak = draft.findActor(args.sneak);
  if (!sneak) return draft.say(text("event.gone"));
  if (!success) return draft.say(text("scent.unfound"));
  if (!draft.sender.owns(sneak.uuid)) throw new Refusal("dmOnly");
  expose(draft, sneak);
});

const setScent = withArgs({ scent: v.picklist(SCENTS) }, (draft, uuid: string | undefined, args) => {
  draft.actor(uuid).system.house.scent = args.scent;
  draft.title = text("rule.scent.name");
});

function found(draft: Draft, uuid: string | undefined): void {
  draft.announce(text("rule.scent.name"));
  expose(draft, draft.actor(uuid));
}

/** One who sneaks can still be smelled, which earns the nose a Perception check to find them. */
export const scent: Rule<Options> = {
  id: "scent",
  options: { base: 15, shift: 5, feet: 30 },
  limits: { base: { min: 1, max: 30 }, shift: { min: 1, max: 10 }, feet: { min: 5, max: 300 } },

  on: {
    prepare({ tags, choices }) {
      if (tags.includes("ste")) addOption(choices, "sneaking");
    },
  },
  prompts({ choices, actor = "", total }, game) {
    const sneak = choices.includes("sneaking") && game.findActor(actor);
    return sneak && total !== undefined ? sniffs(game, sneak, total, this.options) : [];
  },
  consequences: () => ({ sniff: sniff }),
  commands: () => ({
    "set-scent": { run: setScent },
    "scent-found": { dm: true, run: found },
  }),
  panels() {
    return { health: ({ actor }) => (actor ? [scentPanel(actor, this.options)] : []) };
  },
};

registerRule(scent, { topic: "exploration", books: ["scenes"], position: 69, house: HOUSE });
