import { text, type ActorState, type Field, type View } from "../../core/index.ts";

/** A control that is labelled by `scene.field.<name>`. */
export function field(name: string, kind: Field["kind"], rest: Partial<Field> = {}): Field {
  return { name, kind, label: text(`scene.field.${name}`), ...rest };
}

/** Each id is named by the key `<under>.<id>`. */
export function choicesOf(ids: readonly string[], under: string): NonNullable<Field["choices"]> {
  return ids.map((id) => ({ id, label: text(`${under}.${id}`) }));
}

export function choiceOf(name: string, ids: readonly string[], under: string, value?: string): Field {
  return field(name, "choice", { choices: choicesOf(ids, under), value });
}

export function creatureField(name: string, actors: readonly ActorState[]): Field {
  return field(name, "choice", { choices: actors.map(({ uuid, name: label }) => ({ id: uuid, label })) });
}

/** The party, and the creatures that the user has picked out or is looking at. */
export function creaturesAround(view: View): ActorState[] {
  const all = [...view.game.party(), ...view.selected(), ...view.targets(), ...(view.actor ? [view.actor] : [])];
  const known = (actor: ActorState) =>
    actor.type === "character" ? actor : { ...actor, img: view.observes(actor.uuid) ? actor.img : "" };
  return [...new Map(all.map((actor) => [actor.uuid, known(actor)])).values()];
}
