import type { HostActor } from "../../../foundry/documents";
import { abpRules, type AbpFacts, type AbpState } from "../../../rules/pf2e/abp/rules";
import type { Progression } from "../../progression";
import { hasInnateTrait, pf2e, pf2eConfig, systemFlags } from "../access";
import type { Attribute, Pf2eActor } from "../system";
import type { AbpCharacter } from "./system";

export type Pc = AbpCharacter & HostActor;

/** Player characters and eidolons. An animal companion is a character actor too, but a minion. */
export const canBenefit = (actor: { type: string }): actor is Pc =>
  actor.type === "character" && !hasInnateTrait(actor as Pc, "minion");

/** The variant governs gear that is in a character's hands or on its way there. Creatures keep their printed numbers. */
export const governsGear = (actor: { type: string }): boolean =>
  actor.type === "loot" || actor.type === "party" || canBenefit(actor);

export const takesPart = (actor: { type: string }): actor is Pc => canBenefit(actor) && !systemFlags(actor).disableABP;

export const storedApex = (actor: Pc): Attribute | null => actor._source.system.build?.attributes?.apex ?? null;

/** The slug of a skill's statistic. A Lore is stored by its id, since its slug follows its name. */
export function skillSlug(actor: Pf2eActor, skill: string): string {
  const lore = actor.items.get(skill);
  if (!lore) return skill;
  const slug = pf2e().system.sluggify(lore.slug ?? lore.name);
  return /\blore\b/.test(slug) ? slug : `${slug}-lore`;
}

export const abpProgression: Progression<"abp", AbpFacts, AbpState> = {
  variant: "abp",
  rules: abpRules,
  facts: (actor) =>
    takesPart(actor)
      ? {
          level: actor.level,
          skills: [...Object.keys(pf2eConfig().skills), ...actor.itemTypes.lore.map(({ id }) => id)],
          apex: storedApex(actor),
          manual: actor.system.build.attributes.manual,
        }
      : undefined,
};
