import * as v from "valibot";
import { parseOrRefuse } from "../rules/settings/faults";

const requestSchema = v.strictObject({ from: v.string(), to: v.string(), waive: v.optional(v.boolean(), false) });

export type RetrainRequest = v.InferInput<typeof requestSchema>;

export const parseRetrainRequest = (request: unknown): v.InferOutput<typeof requestSchema> =>
  parseOrRefuse(requestSchema, request, "request");
