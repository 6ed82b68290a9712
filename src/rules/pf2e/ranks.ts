/** The proficiency ranks, by the number that the game system gives each. */
export const RANKS = ["untrained", "trained", "expert", "master", "legendary"] as const;

export type Rank = (typeof RANKS)[number];

export const SIMPLE_DCS: Readonly<Record<Rank, number>> = {
  untrained: 10,
  trained: 15,
  expert: 20,
  master: 30,
  legendary: 40,
};
