/** What a deity, order, bloodline or the like gives an apprentice. What it leaves out, the player is asked. */
export interface Subclass {
  readonly name: string;
  /** In the notation of the class table. */
  readonly skills: readonly string[];
  readonly tradition?: string;
  readonly attribute?: string;
}

/** The answer that declares a subclass. */
export function declaration({ name, tradition, attribute, skills }: Subclass): string {
  return [name.replaceAll(";", ","), tradition, attribute, ...skills].join(";");
}

/** The answer for a subclass that no compendium has. */
export const OTHER_SUBCLASS = declaration({ name: "", skills: [] });

export function declaredName(answer: string): string {
  return answer.split(";")[0] ?? "";
}
