import * as v from "valibot";
import type { HostActor } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { inTurn } from "../../foundry/queue";
import { requireOwner } from "../../foundry/world";
import { pf2e } from "../../hosts/pf2e/access";
import { browse, requireSource, type Listing } from "../../hosts/pf2e/level-zero/compendium";
import { earlierBuild, rankUpdate, skillPlan, slotAncestryFeat } from "../../hosts/pf2e/level-zero/graduate";
import { isLore, loreSource } from "../../hosts/pf2e/level-zero/grants";
import { attributeLabel } from "../../hosts/pf2e/labels";
import { isGraduating } from "../../hosts/pf2e/level-zero/party";
import type { LevelZeroActor } from "../../hosts/pf2e/level-zero/training";
import { ACCEPT, GRADUATION } from "../../rules/pf2e/level-zero/build";
import { checkSkills, type SkillPlan } from "../../rules/pf2e/level-zero/graduation";
import { parseOrRefuse } from "../../rules/settings/faults";
import { refuse } from "../../rules/text";
import { record } from "../save";
import { advanceTo, payForLevelOne, requireCharacter } from "./promote";

export async function classListings(): Promise<Listing[]> {
  const classes = (await browse("classes")).filter(({ type }) => type === "class");
  return classes.sort((a, b) => a.name.localeCompare(b.name));
}

/** By its UUID, its name or its slug, which stays the same in translation. */
export function findClass(classes: readonly Listing[], wanted: string): Listing | undefined {
  const { sluggify } = pf2e().system;
  return classes.find(
    ({ uuid, name, system }) => uuid === wanted || [sluggify(name), system.slug].includes(sluggify(wanted)),
  );
}

function requireGraduating(actor: LevelZeroActor): void {
  if (!isGraduating(actor)) refuse("levelZero.graduation.notDue", { name: actor.name });
}

async function classSource(wanted: string, attribute: string | undefined): Promise<{ name: string }> {
  const listing = wanted ? findClass(await classListings(), wanted) : undefined;
  const source = await requireSource(listing?.uuid, wanted);
  const offered = listing?.system.keyAbility.value ?? [];
  // A class with none, such as the psychic, gets its key attribute from a feature.
  const selected = attribute ?? (offered.length > 1 ? "" : offered[0]);
  if (selected !== undefined && !offered.includes(selected)) {
    refuse("levelZero.graduation.attribute", { name: source.name, attributes: offered.map(attributeLabel) });
  }
  return Object.assign(source, {
    system: { ...source.system, keyAbility: { value: offered, selected: selected ?? null } },
  });
}

/** Raises a level 0 character to level 1 if need be, and adds the class. Nothing is written until the class is found. */
export async function takeFirstClass(actor: HostActor, className: string, attribute?: string): Promise<void> {
  requireCharacter(actor);
  requireOwner(actor);
  const source = await classSource(parseOrRefuse(v.string(), className, "class"), attribute);
  await inTurn(`graduation ${actor.uuid}`, async () => {
    if (actor.class) refuse("levelZero.graduation.hasClass", { name: actor.name });
    if (actor.level > 0) requireGraduating(actor);
    const earlier = earlierBuild(actor)?.apprentice;
    const { value, max } = actor.system.attributes.hp;
    await (actor.level === 0 ? advanceTo(actor, "levelOne") : payForLevelOne(actor));

    // The system leaves a class's Lore to be added by hand, and the apprentice's has just been taken back.
    const isSameClass = earlier && findClass(await classListings(), earlier.name)?.name === source.name;
    const lores = (isSameClass ? earlier.skills : [])
      .filter((skill) => isLore(skill) && !actor.itemTypes.lore.some(({ slug }) => slug === skill))
      .map(loreSource);
    await actor.createEmbeddedDocuments("Item", [source, ...lores]);
    const { hp } = actor.system.attributes;
    await actor.update({ "system.attributes.hp.value": Math.max(0, hp.max - (max - value)) });
  });
}

/** The free skills that a graduate has left, with the level 0 picks as defaults. */
export function graduationSkills(actor: HostActor): SkillPlan {
  requireCharacter(actor);
  requireGraduating(actor);
  if (!actor.class) refuse("levelZero.graduation.noClass", { name: actor.name });
  return skillPlan(actor);
}

/** Stores the skills as the sheet itself would, and ends the graduation. */
export async function graduate(actor: HostActor, skills?: readonly string[]): Promise<void> {
  requireCharacter(actor);
  await record(actor, async () => {
    const plan = graduationSkills(actor);
    const picks = parseOrRefuse(v.array(v.string()), skills ?? plan.defaults, "skills");
    checkSkills(plan, picks);
    await slotAncestryFeat(actor);
    const inputs = { skills: picks };
    return {
      entries: [
        { kind: "answer", variant: "levelZero", choice: GRADUATION, value: ACCEPT, level: 1, spent: 1, inputs },
      ],
      changes: rankUpdate(actor, picks, 1),
      title: t("chat.saved", { name: actor.name }),
    };
  });
}
