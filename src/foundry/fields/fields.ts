const { ArrayField, BooleanField, NumberField, SchemaField, SetField, StringField } = foundry.data.fields;

export const MOST = 1_000_000_000;

export function number(initial: number, limits: { integer?: boolean; min: number; max: number }) {
  return new NumberField({ required: true, nullable: false, initial, ...limits });
}

export function whole(initial = 0, min = 0, max = MOST) {
  return number(initial, { integer: true, min, max });
}

export function bonus() {
  return whole(0, -100, 100);
}

export function decimal(initial = 0, max = MOST) {
  return number(initial, { min: 0, max });
}

export function wholeOrNull() {
  return new NumberField({ required: true, nullable: true, integer: true, initial: null, min: 0, max: 100 });
}

export function flag(initial = false) {
  return new BooleanField({ required: true, nullable: false, initial });
}

export function words(initial = "") {
  return new StringField({ required: true, nullable: false, blank: true, initial });
}

/** An initial value of "" makes blank one of the choices. */
export function choice(choices: readonly string[], initial: string) {
  return new StringField({ required: true, nullable: false, blank: initial === "", choices: [...choices], initial });
}

export function oneOf(choices: readonly string[]) {
  return new StringField({ required: true, nullable: false, blank: false, choices: [...choices] });
}

export function setOf(choices: readonly string[]) {
  return new SetField(oneOf(choices));
}

export function list<Element extends foundry.data.fields.DataField.Any>(element: Element) {
  return new ArrayField<Element>(element);
}

export function group<Schema extends foundry.data.fields.DataSchema>(schema: Schema) {
  return new SchemaField<Schema>(schema);
}
