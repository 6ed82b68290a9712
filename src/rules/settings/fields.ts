import * as v from "valibot";
import type { Text } from "../text";

/**
 * A setting is a valibot schema with a default, and metadata from which the panel draws it.
 * Its strings are `VP.<variant>.settings.<name>.label`, `.hint`, `.options.<value>` and `.fields.<name>.label`.
 */
export type Field<Value = unknown> = v.GenericSchema<unknown, Value>;
export type Fields = Record<string, Field>;
export type ValuesOf<F extends Fields> = { [Name in keyof F]: v.InferOutput<F[Name]> };

export type FieldMeta = {
  kind?: "pick" | "picks" | "toggle" | "integer" | "words" | "list" | "group" | "table" | "custom";
  /** Where the panel puts it. Without a section it is one of the variant's few main options. */
  section?: "ruling" | "house" | "table";
  options?: readonly (string | number)[];
  min?: number;
  max?: number;
  /** The members of a group, or the columns of a table. */
  fields?: Fields;
  /** The items of a list. */
  item?: Field;
  /** The name of a window that edits it, in place of the panel's own control. */
  editor?: string;
};

export const MOST_CHARACTERS = 5000;
export const MOST_ROWS = 2000;

export function withMeta<Value>(field: Field<Value>, meta: FieldMeta): Field<Value> {
  return v.pipe(field, v.metadata(meta));
}

/** A setting of any shape. The panel needs an `editor` to change it. */
export function custom<Value>(schema: Field<Value>, initial: unknown, meta: FieldMeta): Field<Value> {
  return withMeta(v.optional(schema, initial) as Field<Value>, { kind: "custom", ...meta });
}

/** One of a few values; the first is the default. */
export function pick<const Value extends string | number>(...options: [Value, ...Value[]]): Field<Value> {
  return custom(v.picklist(options), options[0], { kind: "pick", options });
}

/** Any number of a few values; none by default. */
export function picks<const Value extends string>(...options: [Value, ...Value[]]): Field<Value[]> {
  return custom(v.array(v.picklist(options)), [], { kind: "picks", options });
}

export function toggle(initial = false): Field<boolean> {
  return custom(v.boolean(), initial, { kind: "toggle" });
}

export function integer(initial: number, min: number, max: number): Field<number> {
  const schema = v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
  return custom(schema, initial, { kind: "integer", min, max });
}

export function words(initial = ""): Field<string> {
  return custom(v.pipe(v.string(), v.maxLength(MOST_CHARACTERS)), initial, { kind: "words" });
}

/** Words or whole numbers, which the panel takes one to a line (comma-separated in a table's cell). */
export function list<Value extends string | number>(item: Field<Value>, initial: Value[] = []): Field<Value[]> {
  return custom(v.pipe(v.array(item), v.maxLength(MOST_ROWS)), initial, { kind: "list", item });
}

export function group<F extends Fields>(fields: F): Field<ValuesOf<F>> {
  return custom(v.strictObject(fields) as Field<ValuesOf<F>>, {}, { kind: "group", fields });
}

/** Rows whose cells take their column's default when left out. */
export function table<F extends Fields>(fields: F, initial: Partial<ValuesOf<F>>[] = []): Field<ValuesOf<F>[]> {
  return custom(v.pipe(v.array(group(fields)), v.maxLength(MOST_ROWS)), initial, { kind: "table", fields });
}

/** Adds a check that says in its own words what is wrong, such as a gap in a table. */
export function verified<Value>(field: Field<Value>, fault: (value: Value) => Text | undefined): Field<Value> {
  return v.pipe(
    field,
    v.rawCheck<Value>(({ dataset, addIssue }) => {
      const reason = dataset.typed && !dataset.issues && fault(dataset.value);
      // An issue's message has to be a string.
      if (reason) addIssue({ message: JSON.stringify(reason) });
    }),
  );
}

/** Our answer where the published text is silent or unclear. */
export function ruling<Value>(field: Field<Value>): Field<Value> {
  return withMeta(field, { section: "ruling" });
}

/** A departure from the published rules, off by default. */
export function houseRule<Value>(field: Field<Value>): Field<Value> {
  return withMeta(field, { section: "house" });
}

/** Data that the GM can edit, in the panel or in the named window. */
export function editable<Value>(field: Field<Value>, editor?: string): Field<Value> {
  return withMeta(field, { section: "table", editor });
}

export type VariantState = "off" | "trial" | "on";

export function variantSettings<F extends Fields>(fields: F): Field<{ state: VariantState } & ValuesOf<F>> {
  return group({ state: pick("off", "trial", "on"), ...fields }) as Field<{ state: VariantState } & ValuesOf<F>>;
}

export function metaOf(field: Field): FieldMeta {
  return v.getMetadata(field);
}
