import type { Experience } from "./party-state";

export interface RestRules {
  threshold: number;
  overflow: "discard" | "carry";
}

export interface RestOutcome {
  experience: Experience;
  /** On a payout, the best single rest, which decides each member's Grade. */
  payout?: number;
}

/** The rest that reaches the threshold counts towards the highest, and one rest pays out at most once. */
export function bankExperience(before: Experience, { threshold, overflow }: RestRules): RestOutcome {
  const total = before.total + before.pending;
  const highest = Math.max(before.highest, before.pending);
  if (total < threshold) return { experience: { total, highest, pending: 0 } };
  return {
    experience: { total: overflow === "carry" ? total - threshold : 0, highest: 0, pending: 0 },
    payout: highest,
  };
}
