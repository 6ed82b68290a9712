import { ATTRIBUTES, type Attribute } from "../config";

const BOOST_LEVELS = [1, 5, 10, 15, 20] as const;

export type Abilities = Record<Attribute, { mod: number }>;

export interface AttributeBuild {
  manual: boolean;
  apex: Attribute | null;
  boosts: Record<(typeof BOOST_LEVELS)[number] | "ancestry" | "background", Attribute[]> & { class: Attribute | null };
  flaws: { ancestry: Attribute[] };
}

/** Level 0 has the four free boosts of level 1. */
export function startBuild(level: number, manual: boolean, stored: Partial<AttributeBuild> = {}): AttributeBuild {
  const reached = (at: (typeof BOOST_LEVELS)[number]): Attribute[] =>
    Math.max(level, 1) >= at ? (stored.boosts?.[at] ?? []).slice(0, 4) : [];
  return {
    manual,
    apex: stored.apex ?? null,
    boosts: {
      ancestry: [],
      background: [],
      class: null,
      1: reached(1),
      5: reached(5),
      10: reached(10),
      15: reached(15),
      20: reached(20),
    },
    flaws: { ancestry: [] },
  };
}

export function startAbilities(stored: Partial<Abilities> | null): Abilities {
  return Object.fromEntries(ATTRIBUTES.map((key) => [key, { mod: stored?.[key]?.mod ?? 0 }])) as Abilities;
}

/** From +4 a boost is worth half a point, and a half that is left over is dropped. */
export function applyBoosts(abilities: Abilities, { boosts, flaws, apex }: AttributeBuild, apexApplies: boolean): void {
  for (const key of flaws.ancestry) abilities[key].mod -= 1;
  const inOrder = [
    boosts.ancestry,
    boosts.background,
    boosts.class ?? [],
    ...BOOST_LEVELS.map((level) => boosts[level]),
  ];
  for (const key of inOrder.flat()) abilities[key].mod += abilities[key].mod >= 4 ? 0.5 : 1;
  if (apex && apexApplies) abilities[apex].mod = Math.max(abilities[apex].mod + 1, 4);
  for (const key of ATTRIBUTES) abilities[key].mod = Math.trunc(abilities[key].mod);
}
