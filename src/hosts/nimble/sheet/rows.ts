import { nimbleConfig } from "../system";

export const SKILL_LIST = "ul.nimble-skills";

export interface SkillRow {
  readonly key: string;
  readonly button: HTMLElement;
  readonly name: HTMLElement;
}

/** Rows carry no key and are sorted by their translated names, so the name is all there is to go by. */
export function skillRows(root: ParentNode): SkillRow[] {
  const skills = Object.entries(nimbleConfig().skills);
  return [...root.querySelectorAll<HTMLElement>(`${SKILL_LIST} button.nimble-skill`)].flatMap((button) => {
    const name = button.querySelector<HTMLElement>(".nimble-skill__name");
    const key = skills.find(([, label]) => label === name?.textContent.trim())?.[0];
    return name && key ? { key, button, name } : [];
  });
}
