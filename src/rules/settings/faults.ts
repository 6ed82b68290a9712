import * as v from "valibot";
import { Refusal, text, type Label, type Text } from "../text";

const SHOWN_CHARACTERS = 60;

const BY_TYPE: Record<string, string> = {
  number: "number",
  integer: "integer",
  string: "string",
  boolean: "boolean",
  array: "array",
  object: "object",
  strict_object: "object",
  record: "object",
  picklist: "oneOf",
  min_value: "atLeast",
  max_value: "atMost",
  max_length: "tooLong",
  min_length: "tooShort",
  non_empty: "empty",
};

/** What is wrong with a value, without saying where it is. */
export function describeCause(issue: v.BaseIssue<unknown>): Text {
  // `verified` carries its own sentence in the message.
  if (issue.type === "raw_check") return JSON.parse(issue.message) as Text;
  if (issue.path?.at(-1)?.origin === "key") return text(issue.expected === "never" ? "fault.unknown" : "fault.missing");
  const { requirement, expected, received } = issue;
  return text(`fault.${BY_TYPE[issue.type] ?? "other"}`, {
    received: received.slice(0, SHOWN_CHARACTERS),
    expected: typeof requirement === "number" ? requirement : (expected ?? "").replace(/^\(|\)$/g, ""),
  });
}

/** Names the place and the cause: "abp.propertyRunes: must be one of …". */
export function describeIssue(issue: v.BaseIssue<unknown>, within: Label = ""): Text {
  const inner = v.getDotPath(issue);
  if (!inner) return text("fault.at", { place: within || text("fault.input"), cause: describeCause(issue) });
  const place = within ? text("fault.path", { within, inner }) : inner;
  return text("fault.at", { place, cause: describeCause(issue) });
}

/** Parses input from a user or a macro, or throws a `Refusal` that names the field. */
export function parseOrRefuse<Value>(schema: v.GenericSchema<unknown, Value>, input: unknown, within?: Label): Value {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (!result.success) throw new Refusal(describeIssue(result.issues[0], within));
  return result.output;
}
