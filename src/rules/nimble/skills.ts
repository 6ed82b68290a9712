export const STATS = ["strength", "dexterity", "intelligence", "will"] as const;
export type Stat = (typeof STATS)[number];

export const SKILL_STATS: Readonly<Record<string, Stat>> = {
  arcana: "intelligence",
  examination: "intelligence",
  finesse: "dexterity",
  influence: "will",
  insight: "will",
  lore: "intelligence",
  might: "strength",
  naturecraft: "will",
  perception: "will",
  stealth: "dexterity",
};

export const SKILLS = Object.keys(SKILL_STATS);
