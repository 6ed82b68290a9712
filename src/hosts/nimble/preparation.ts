import { config } from "../../foundry/config";
import type { HostActor } from "../../foundry/documents";
import { Feature } from "../../foundry/feature";
import { sameJson } from "../../rules/json";
import type { TiersState } from "../../rules/nimble/progression";
import { capped, tierBonus } from "../../rules/nimble/tiers";
import { replayOf } from "../progression";
import { inForce } from "../running";
import { traitItem } from "./facts";
import { forgetIndex, heroOf, indexMentor, loansTo, mentorsOf, prepared, tiersProgression } from "./progression";
import { HERO_PROTOTYPE, isHero, nimbleConfig, type Hero, type NimbleRule } from "./system";

/** The state behind the hero's prepared numbers, or nothing while those are the system's own. */
export function activeTiers(actor: object): TiersState | undefined {
  const state = inForce("tiers") ? prepared.get(actor)?.state : undefined;
  return state?.active ? state : undefined;
}

/** The system lists an actor's rules first, so the replay is done here and kept for the skills. */
function dropAncestryBonus(hero: Hero, next: () => NimbleRule[]): NimbleRule[] {
  const rules = next();
  prepared.delete(hero);
  const facts = tiersProgression.facts(hero);
  const state = replayOf(tiersProgression, hero, facts)?.state;
  if (!facts || !state) return rules;
  prepared.set(hero, { facts, state });
  if (!state.active || !state.replacesTrait) return rules;
  const trait = traitItem(hero)?._id;
  return rules.filter(({ type, item }) => type !== "skillBonus" || item.id !== trait);
}

function assignSkills(hero: Hero): void {
  const state = activeTiers(hero);
  if (!state) return;
  const { abilities, skills } = hero.system;
  const stats = nimbleConfig().defaultSkillAbilities;
  for (const key in stats) {
    const skill = skills[key];
    if (!skill) continue;
    const own = tierBonus(state.tiers[key]?.rank ?? 0) + (state.flat[key] ?? 0);
    skill.mod = capped(config().tiers, (abilities[stats[key] ?? ""]?.mod ?? 0) + skill.bonus + own);
  }
}

/** A loan is stored on the mentor alone, so Foundry does not know that the student has changed. */
function followMentor(mentor: HostActor | null, details: unknown[]): void {
  if (!isHero(mentor)) return;
  indexMentor(mentor);
  for (const [uuid, mentors] of mentorsOf) {
    if (!mentors.has(mentor.uuid)) continue;
    if (!heroOf(mentor.uuid) && mentors.delete(mentor.uuid) && mentors.size === 0) mentorsOf.delete(uuid);
    const student = heroOf(uuid);
    const before = student && prepared.get(student);
    if (!before || sameJson(before.facts.loans, loansTo(student))) continue;
    student.reset();
    const isAuthor = details.at(-1) === game.user.id;
    void import("./loan-notice").then(({ showLoanChange }) => showLoanChange(student, before.state, isAuthor));
  }
}

export function installPreparation(): void {
  const skills = new Feature("tiers.skills", () => inForce("tiers"));
  skills.around(`${HERO_PROTOTYPE}.prepareRules`, dropAncestryBonus);
  skills.after(`${HERO_PROTOTYPE}.prepareDerivedData`, assignSkills);

  const mentoring = new Feature("tiers.mentoring", () => inForce("tiers") && config().tiers.mentoring);
  // The system prepares every character again at `ready`.
  mentoring.on("setup", forgetIndex);
  for (const change of ["create", "update", "delete"]) {
    mentoring.on(`${change}Actor`, (actor: HostActor, ...details: unknown[]) => followMentor(actor, details));
    mentoring.on(`${change}Item`, (item: { parent: HostActor | null }, ...details: unknown[]) =>
      followMentor(item.parent, details),
    );
  }
}
