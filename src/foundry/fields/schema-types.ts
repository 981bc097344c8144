import type * as v from "valibot";

// The types of the fields that `schemaOf` makes. They are what gives `actor.system` and `item.system` their types.

type Present<Value> = { required: true; nullable: false; initial: Value };

type FieldHolding<Value> = [Value] extends [boolean]
  ? foundry.data.fields.BooleanField<Present<boolean>>
  : [Value] extends [string]
    ? foundry.data.fields.StringField<Present<string>>
    : [Value] extends [number]
      ? foundry.data.fields.NumberField<Present<number>>
      : [Value] extends [number | null]
        ? foundry.data.fields.NumberField<{ required: true; nullable: true; initial: null }>
        : foundry.data.fields.ObjectField;

type FieldOf<Description> = Description extends { entries: infer Entries }
  ? foundry.data.fields.SchemaField<SchemaOf<Entries>>
  : Description extends { form: "set" }
    ? foundry.data.fields.SetField<FieldHolding<string>>
    : Description extends { wrapped: { item: infer Element } }
      ? foundry.data.fields.ArrayField<FieldOf<Element>>
      : Description extends { wrapped: { type: "lazy" } }
        ? foundry.data.fields.SchemaField<foundry.data.fields.DataSchema>
        : Description extends v.GenericSchema
          ? FieldHolding<v.InferOutput<Description>>
          : never;

export type SchemaOf<Entries> = { [Key in keyof Entries]: FieldOf<Entries[Key]> };
