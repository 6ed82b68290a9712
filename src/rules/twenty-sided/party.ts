import * as v from "valibot";
import { TOP_LEVEL } from "../numbers";
import { FORMAT_VERSION, newerVersion } from "../progression/ledger";
import { refuse } from "../text";
import { AWARD_KINDS, awardSchema, type Award, type AwardKind } from "./awards";
import { bankExperience, type RestRules } from "./experience";
import { experienceGrade } from "./gems";
import { experienceFields, type Experience } from "./party-state";

/** Points and rests beyond this many are dropped from the log, oldest first. Awards are always kept. */
const UNDO_DEPTH = 100;
const MOST_POINTS = 1000;

const eventSchema = v.object({
  kind: v.picklist([...AWARD_KINDS, "experience", "rest"]),
  /** Points added, or banked. */
  amount: v.number(),
  before: v.object(experienceFields),
  recipients: v.array(v.object({ uuid: v.string(), award: awardSchema })),
});

const partySchema = v.object({
  version: v.optional(v.number(), FORMAT_VERSION),
  /** Tells this world's awards from those that an imported character claimed elsewhere. */
  id: v.optional(v.string(), ""),
  /** The latest write, the one that it built on, and what it did. */
  write: v.optional(v.object({ id: v.string(), parent: v.string(), action: v.string() }), {
    id: "",
    parent: "",
    action: "",
  }),
  members: v.optional(v.array(v.string()), []),
  log: v.optional(v.array(eventSchema), []),
  ...experienceFields,
});

export type PartyEvent = v.InferOutput<typeof eventSchema>;
export type Party = v.InferOutput<typeof partySchema>;

/** A character as an award finds them. */
export interface Member {
  readonly uuid: string;
  readonly level: number;
  readonly levelsOwed: number;
  readonly startingLevel: number;
  readonly skillBonus: number;
  readonly skillBonusUnset: boolean;
}

/** A record that is damaged or newer is read as far as it can be, and `fault` says why it must not be written over. */
export function readParty(stored: unknown): { party: Party; fault?: "damaged" | "newer" } {
  const parsed = v.safeParse(partySchema, stored ?? {});
  const party = parsed.success ? parsed.output : v.parse(partySchema, {});
  return { party, fault: newerVersion(stored) ? "newer" : parsed.success ? undefined : "damaged" };
}

export function awardsTo(party: Party, uuid: string): Award[] {
  return party.log.flatMap(({ recipients }) => recipients.filter((to) => to.uuid === uuid).map((to) => to.award));
}

/** Whether an award bears this party's id, although the party gave nobody one like it. */
export function isUngiven(party: Party, { id, kind, grade }: Award): boolean {
  const isLike = ({ award }: PartyEvent["recipients"][number]): boolean =>
    award.id === id && award.kind === kind && award.grade === grade;
  return !!party.id && id.startsWith(`${party.id}-`) && !party.log.some(({ recipients }) => recipients.some(isLike));
}

const isAward = ({ kind }: PartyEvent): boolean => kind !== "experience" && kind !== "rest";
const movesExperience = (event: PartyEvent): boolean => event.kind === "payout" || !isAward(event);

function logged(party: Party, event: Omit<PartyEvent, "before">, after: Partial<Experience> = {}): Party {
  const { total, highest, pending } = party;
  const log = [...party.log, { ...event, before: { total, highest, pending } }];
  return { ...party, ...after, log: log.filter((kept, index) => isAward(kept) || index >= log.length - UNDO_DEPTH) };
}

/** An award that is undone and given again has the same id, so the dice rolled for it stand. */
function address(
  party: Party,
  kind: AwardKind,
  member: Member,
  terms: Partial<Award> = {},
): PartyEvent["recipients"][number] {
  const number = party.log.filter((event) => event.kind === kind).length + 1;
  const award = { id: `${party.id}-${kind}${number}`, kind, level: member.level, start: member.startingLevel };
  return { uuid: member.uuid, award: { ...award, ...terms } };
}

export function addExperience(party: Party, amount: number): Party {
  if (!Number.isInteger(amount) || Math.abs(amount) > MOST_POINTS) {
    refuse("twentySided.refusal.points", { amount: String(amount), most: MOST_POINTS });
  }
  if (amount === 0) return party;
  if (party.pending + amount < 0) refuse("twentySided.refusal.belowZero", { pending: party.pending });
  return logged(party, { kind: "experience", amount, recipients: [] }, { pending: party.pending + amount });
}

/** Gives the same party back when there is nothing to bank or pay, so that a repeated rest changes nothing. */
export function takeLongRest(party: Party, members: readonly Member[], rules: RestRules): Party {
  const { experience, payout } = bankExperience(party, rules);
  const amount = party.pending;
  if (payout === undefined) return amount ? logged(party, { kind: "rest", amount, recipients: [] }, experience) : party;
  if (members.length === 0) refuse("twentySided.refusal.emptyPayout");
  const recipients = members.map((member) =>
    address(party, "payout", member, {
      grade: experienceGrade(payout, member.skillBonus),
      unset: member.skillBonusUnset,
    }),
  );
  return logged(party, { kind: "payout", amount, recipients }, experience);
}

export function awardMilestone(party: Party, members: readonly Member[]): Party {
  if (members.length === 0) refuse("twentySided.refusal.emptyParty");
  const recipients = members
    .map((member) => ({ member, level: member.level + member.levelsOwed + 1 }))
    .filter(({ level }) => level <= TOP_LEVEL)
    .map(({ member, level }) => address(party, "milestone", member, { level }));
  if (recipients.length === 0) refuse("twentySided.refusal.topLevel");
  return logged(party, { kind: "milestone", amount: 0, recipients });
}

export function awardByHand(party: Party, kind: "gem" | "feat" | "option", member: Member, grade?: number): Party {
  const recipient = address(party, kind, member, grade === undefined ? {} : { grade });
  if (!v.is(awardSchema, recipient.award)) refuse("twentySided.refusal.grade", { grade: String(grade) });
  return logged(party, { kind, amount: 0, recipients: [recipient] });
}

/** Takes back the latest event, or the latest Milestone whatever Experience has come since. */
export function undoLatest(party: Party, kind?: "milestone"): { party: Party; undone: PartyEvent } {
  const undone = party.log.findLast((event) => !kind || event.kind === kind);
  if (!undone) return refuse("twentySided.refusal.nothingToUndo");
  const log = party.log.filter((event) => event !== undone);
  return { party: { ...party, ...(movesExperience(undone) && undone.before), log }, undone };
}
