import {
  text,
  type ActorState,
  type Line,
  type Options,
  type Panel,
  type Panels,
  type Rule,
  type View,
} from "../../core/index.ts";

/** A rule with a part in the DM's one view of the party's people. */
export interface Personal<O extends Options = Options> extends Rule<O> {
  about(actor: ActorState, view: View): Pick<Panel, "tags" | "lines" | "buttons">;
  /** What goes above the characters. */
  summary?(view: View): Panel;
}

const personal = ({ game }: View) => game.rules.filter((rule): rule is Personal => "about" in rule);

export function charactersOf({ game }: Pick<View, "game">): ActorState[] {
  return game.party().filter(({ type }) => type === "character");
}

/** The sheet's character, if this user is its player or the DM. */
export function ownCharacter({ actor, game }: View): ActorState | undefined {
  return actor?.type === "character" && game.sender.owns(actor.uuid) ? actor : undefined;
}

export function missing(count: number): Line["tags"] {
  return count > 0 ? [{ label: text("people.missing", { count }), look: "failure" }] : [];
}

function characterPanel(actor: ActorState, view: View): Panel {
  const parts = personal(view).map((rule) => rule.about(actor, view));
  return {
    id: `person-${actor.uuid}`,
    label: actor.name,
    tags: parts.flatMap(({ tags = [] }) => tags),
    lines: parts.flatMap(({ lines = [] }) => lines),
    buttons: [...parts.flatMap(({ buttons = [] }) => buttons), { label: text("people.sheet"), open: actor.uuid }],
  };
}

/** The window and its button, which the first of these rules that is on shows for them all. */
export function overview({ id }: Rule): Panels {
  const leads = (view: View) => view.game.sender.dm && personal(view)[0]?.id === id;
  const opener = { label: text("window.people"), icon: "masks-theater", open: "window:people" };
  return {
    table: (view) => (leads(view) ? [{ id: "people", label: "", buttons: [opener] }] : []),
    "window:people": (view) =>
      leads(view)
        ? [
            ...personal(view).flatMap((rule) => rule.summary?.(view) ?? []),
            ...charactersOf(view).map((actor) => characterPanel(actor, view)),
          ]
        : [],
  };
}
