const DEFAULT_SKILL_ABILITIES = {
  arcana: "intelligence",
  examination: "intelligence",
  finesse: "dexterity",
  influence: "will",
  insight: "will",
  might: "strength",
  lore: "intelligence",
  naturecraft: "will",
  perception: "will",
  stealth: "dexterity",
} as const;

export type SkillKey = keyof typeof DEFAULT_SKILL_ABILITIES;
export type StatKey = (typeof DEFAULT_SKILL_ABILITIES)[SkillKey];

export const SKILL_KEYS = Object.keys(DEFAULT_SKILL_ABILITIES) as SkillKey[];
export const STAT_KEYS: StatKey[] = ["strength", "dexterity", "intelligence", "will"];
export const STARTING_HP: Record<number, number> = { 4: 7, 6: 10, 8: 13, 10: 17, 12: 20 };

export function byKey<Key extends string, Value>(keys: Key[], valueOf: (key: Key) => Value): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;
}

export const statOf = (skill: SkillKey): StatKey => DEFAULT_SKILL_ABILITIES[skill];
export const labelOf = (key: string): string => key.charAt(0).toUpperCase() + key.slice(1);

/** The names in `CONFIG.NIMBLE`: language keys during `init`, and words only in the copy that replaces it later. */
export function nameTables(translated: boolean) {
  const name = (group: string) => (key: string) => (translated ? labelOf(key) : `NIMBLE.${group}.${key}`);
  return {
    skills: byKey(SKILL_KEYS, name("skills")),
    abilityScores: byKey(STAT_KEYS, name("abilityScores")),
    defaultSkillAbilities: { ...DEFAULT_SKILL_ABILITIES },
  };
}
