import { integer } from "../settings/fields";

export interface Experience {
  /** Banked since the last payout. */
  total: number;
  /** The most banked at one rest since the last payout. */
  highest: number;
  /** Gained since the last Long Rest. */
  pending: number;
}

const points = integer(0, 0, Number.MAX_SAFE_INTEGER);

export const experienceFields = { total: points, highest: points, pending: points };
