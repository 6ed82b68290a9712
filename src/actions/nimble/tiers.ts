import * as v from "valibot";
import { config } from "../../foundry/config";
import type { HostActor } from "../../foundry/documents";
import { requireGm } from "../../foundry/world";
import { proposalFor, proposedFlexible } from "../../hosts/nimble/proposal";
import { heroStanding, spreadOf } from "../../hosts/nimble/standing";
import type { Ranks } from "../../rules/nimble/adoption";
import { flexibleRefusal } from "../../rules/nimble/borrowed";
import { isRanks } from "../../rules/nimble/events";
import { moveId } from "../../rules/nimble/moves";
import { firstChoiceId } from "../../rules/nimble/plan";
import { SKILLS, STATS } from "../../rules/nimble/skills";
import { unknownRefusal } from "../../rules/nimble/spread";
import { parseOrRefuse } from "../../rules/settings/faults";
import { refuse } from "../../rules/text";
import { tryDraft } from "../draft";
import { save } from "../save";
import { recordEvents, requireNone, requireTiers } from "./events";

const LONGEST_NAME = 100;
const MOST_FACETS = 50;

export const nameSchema = v.pipe(v.string(), v.trim(), v.maxLength(LONGEST_NAME));

/** Ranks in proportion to the hero's skill points. It stores nothing. */
export function proposeTiers(actor: HostActor): Ranks {
  requireTiers();
  if (config().tiers.facets) refuse("tiers.refusal.noAdoption");
  const standing = heroStanding(actor);
  if (standing.facts.level === 0) refuse("tiers.note.noClass");
  return proposalFor(standing);
}

/** Saves a whole spread. By default that is the proposal, which also places a Changeling's tier. */
export async function adoptTiers(actor: HostActor, ranks?: Ranks): Promise<void> {
  const proposal = proposeTiers(actor);
  if (ranks !== undefined && (!isRanks(ranks) || Array.isArray(ranks))) refuse("tiers.refusal.notRanks");
  const spread = { id: firstChoiceId(config().tiers), value: ranks ?? proposal };
  const pending = ranks ? [] : (await tryDraft(actor, [spread])).standings.flatMap(({ replay }) => replay.pending);
  const flexible = pending.find(({ id }) => id === moveId({ kind: "flexible", index: 1 }));
  const value = flexible && proposedFlexible(heroStanding(actor), flexible);
  return save(actor, value ? [spread, { id: flexible.id, value }] : [spread]);
}

/** A Changeling's change of form. */
export function moveFlexibleTier(actor: HostActor, skill: string): Promise<void> {
  return recordEvents(actor, ({ saved: { state } }, event) => {
    if (!state.flexible) refuse("tiers.refusal.noFlexible", { name: actor.name });
    const spread = spreadOf(state);
    requireNone(unknownRefusal(spread, skill) ?? flexibleRefusal(spread, skill));
    return state.flexible === skill ? [] : [event("form", skill)];
  });
}

const adjustmentSchema = v.strictObject({
  skill: v.optional(v.string(), ""),
  amount: v.pipe(v.number(), v.integer(), v.minValue(-20), v.maxValue(20)),
});

/** GM only. Adds a flat bonus to a skill or, with no skill, extra increases (points, under point buy). */
export function adjustTiers(actor: HostActor, adjustment: { skill?: string; amount: number }): Promise<void> {
  requireGm();
  const { skill, amount } = parseOrRefuse(adjustmentSchema, adjustment, "adjustment");
  return recordEvents(actor, ({ saved: { state } }, event) => {
    if (skill && !SKILLS.includes(skill)) requireNone(unknownRefusal(spreadOf(state), skill));
    if (!skill && state.rewards + amount < 0) refuse("tiers.refusal.noRewards");
    return amount ? [event("adjust", { skill, amount })] : [];
  });
}

const facetSchema = v.strictObject({
  key: v.optional(v.string()),
  name: v.optional(nameSchema),
  stat: v.optional(v.picklist(["none", ...STATS])),
  skill: v.optional(v.picklist(["none", ...SKILLS])),
});

/** Adds a Facet, or changes the one with this key. Only a GM says which skill's ancestry tiers it takes. */
export async function setFacet(
  actor: HostActor,
  facet: { key?: string; name?: string; stat?: string; skill?: string },
): Promise<string> {
  requireTiers("facets");
  const given = parseOrRefuse(facetSchema, facet, "facet");
  const key = given.key ?? `facet:${foundry.utils.randomID()}`;
  await recordEvents(
    actor,
    ({ saved: { state } }, event) => {
      if (given.key !== undefined) requireNone(unknownRefusal(spreadOf(state), key));
      const old = state.facets.find((known) => known.key === key) ?? { name: "", stat: "none", skill: "none" };
      const { name = old.name, stat = old.stat, skill = old.skill } = given;
      const others = state.facets.filter((known) => known.key !== key);
      if (!name) refuse("tiers.refusal.noName");
      if (others.some((other) => other.name.toLowerCase() === name.toLowerCase()))
        refuse("tiers.refusal.taken", { name });
      if (others.length >= MOST_FACETS) refuse("tiers.refusal.tooManyFacets", { most: MOST_FACETS });
      if (skill !== old.skill) requireGm();
      return [event("facet", { key, name, stat, skill })];
    },
    { quiet: true },
  );
  return key;
}

/** The increases spent on it reopen. */
export function removeFacet(actor: HostActor, key: string): Promise<void> {
  requireTiers("facets");
  return recordEvents(
    actor,
    ({ saved: { state } }, event) => {
      requireNone(unknownRefusal(spreadOf(state), key));
      return [event("facet", { key, name: "", stat: "none", skill: "none" })];
    },
    { quiet: true },
  );
}
