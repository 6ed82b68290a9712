const TRAINED_DC = 15;

export interface SkillHolder {
  readonly name: string;
  /** The modifier of each skill that the character is trained in. */
  readonly trained: Readonly<Record<string, number>>;
}

export interface Coverage {
  readonly skill: string;
  /** The trained character with the highest modifier. Absent when nobody is trained. */
  readonly best?: { readonly name: string; readonly modifier: number; readonly chance: number };
}

/** The percentage chance to meet the simple trained DC. A natural 1 or 20 moves the result by one degree. */
export function trainedTaskChance(modifier: number): number {
  const ordinary = Math.min(18, Math.max(0, 20 - (TRAINED_DC - modifier)));
  const onTwenty = 20 + modifier > TRAINED_DC - 10;
  const onOne = 1 + modifier >= TRAINED_DC + 10;
  return 5 * (ordinary + Number(onTwenty) + Number(onOne));
}

export function skillCoverage(skills: readonly string[], party: readonly SkillHolder[]): Coverage[] {
  return skills.map((skill) => {
    const [best] = party
      .flatMap(({ name, trained: { [skill]: modifier } }) =>
        modifier === undefined ? [] : { name, modifier, chance: trainedTaskChance(modifier) },
      )
      .sort((a, b) => b.modifier - a.modifier);
    return { skill, best };
  });
}
