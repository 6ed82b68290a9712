import { isRecord } from "../../../rules/json";
import { ANY_SKILL } from "../../../rules/pf2e/level-zero/classes";
import type { Subclass } from "../../../rules/pf2e/level-zero/subclass";
import type { Listing } from "./compendium";

type Rule = Record<string, unknown>;

/** Every published bloodline, eidolon and patron but one trains its tradition's skill. That one is asked. */
const TRADITION_OF: Record<string, string> = {
  arcana: "arcane",
  religion: "divine",
  occultism: "occult",
  nature: "primal",
};

/** "arcana" from a bare key, from a path to its rank, or from the record that a choice stores. */
function skillIn(value: unknown): string {
  const given = isRecord(value) ? value.skill : value;
  return String(given).replace(/^system\.skills\.|\.rank$/g, "");
}

/** What one rule trains: a skill, a choice of several ("a/b"), or nothing. */
function trainedBy({ key, path }: Rule, rules: readonly Rule[], skills: readonly string[]): string[] {
  if (key !== "ActiveEffectLike" || typeof path !== "string") return [];
  const flag = /rulesSelections\.(\w+)/.exec(path)?.[1];
  if (!flag) return skills.filter((skill) => path === `system.skills.${skill}.rank`);
  const namesSkill = path.startsWith("system.skills.");
  if (!namesSkill && !/^\{[^}]*\}$/.test(path)) return [];
  const choices = rules.find((rule) => rule.key === "ChoiceSet" && rule.flag === flag)?.choices;
  const offered = Array.isArray(choices) ? choices.filter(isRecord).map(({ value }) => skillIn(value)) : [];
  const known = skills.filter((skill) => offered.includes(skill));
  if (known.length > 0) return [known.join("/")];
  return namesSkill ? [ANY_SKILL] : [];
}

/** Reads a deity, or a class feature such as a bloodline, from its data. Its text may be in any language. */
export function readSubclass({ name, system }: Listing, skills: readonly string[]): Subclass {
  const divine = system.skill.filter((skill) => skills.includes(skill));
  const trained =
    divine.length > 0 ? [divine.join("/")] : system.rules.flatMap((rule) => trainedBy(rule, system.rules, skills));
  const [tradition, rival] = trained.flatMap((skill) => TRADITION_OF[skill] ?? []);
  const [attribute, other] = system.subfeatures.keyOptions;
  return { name, skills: trained, tradition: rival ? undefined : tradition, attribute: other ? undefined : attribute };
}
