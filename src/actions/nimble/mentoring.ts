import * as v from "valibot";
import type { HostActor } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { ledgerOfActor } from "../../foundry/ledger";
import { requireGm } from "../../foundry/world";
import { subjectName } from "../../hosts/nimble/breakdown";
import { heroOf } from "../../hosts/nimble/progression";
import { heroStanding, spreadOf, worldHeroes, type HeroStanding } from "../../hosts/nimble/standing";
import type { Hero } from "../../hosts/nimble/system";
import type { Loan } from "../../rules/nimble/borrowed";
import type { TiersState } from "../../rules/nimble/progression";
import { unknownRefusal } from "../../rules/nimble/spread";
import { TRAINED } from "../../rules/nimble/tiers";
import { parseOrRefuse } from "../../rules/settings/faults";
import { refuse, text, type Text } from "../../rules/text";
import { recordEvents, requireActive, requireNone, requireTiers } from "./events";
import { nameSchema } from "./tiers";

const NO_LOAN = { student: "", mentor: "", skill: "", studentRank: 0, raises: 0 };

function termsFor(student: HeroStanding, skill: string) {
  requireActive(student);
  const { state } = student.saved;
  requireNone(unknownRefusal(spreadOf(state), skill));
  return { student: student.actor.uuid, skill, studentRank: state.ranks[skill] ?? 0, raises: state.raises[skill] ?? 0 };
}

/** A borrowed or flexible tier cannot be taught. */
export const teachingRefusal = (state: TiersState, skill: string): Text | undefined =>
  unknownRefusal(spreadOf(state), skill) ??
  ((state.ranks[skill] ?? 0) < TRAINED ? text("tiers.refusal.cannotTeach") : undefined);

/** The hero whom this one is mentoring, unless the student has since ended the loan or learned the tier. */
export function studentOf({ lends }: TiersState): { student: Hero; skill: string } | undefined {
  const student = lends && heroOf(lends.value.student);
  const isRunning = student && heroStanding(student).saved.state.loans.some(({ id }) => id === lends.id);
  return isRunning ? { student, skill: lends.value.skill } : undefined;
}

/** Stored on the mentor alone, so the caller need not own the student. It ends the mentor's earlier loan. */
export function mentor(actor: HostActor, student: HostActor, skill: string): Promise<void> {
  requireTiers("mentoring");
  return recordEvents(actor, (standing, event) => {
    const terms = termsFor(heroStanding(student), parseOrRefuse(v.string(), skill, "skill"));
    if (student.uuid === actor.uuid) refuse("tiers.refusal.self");
    if (!heroOf(student.uuid) || !heroOf(actor.uuid)) refuse("tiers.refusal.notInWorld");
    requireActive(standing);
    const { state } = standing.saved;
    requireNone(teachingRefusal(state, skill));
    const current = studentOf(state);
    if (current?.student.uuid === student.uuid && current.skill === skill) return [];
    const outcome = t("tiers.downtime.mentored", { name: student.name, skill: subjectName(state, skill) });
    return [event("lend", { ...terms, mentor: actor.uuid }), event("downtime", { activity: "mentor", outcome })];
  });
}

const npcSchema = v.strictObject({
  name: v.pipe(nameSchema, v.minLength(1)),
  skill: v.string(),
  rank: v.pipe(v.number(), v.integer(), v.minValue(TRAINED), v.maxValue(5)),
});

function loansFromNpc(hero: Hero, name: string): Loan[] {
  const own = new Set(ledgerOfActor(hero).live.map(({ id }) => id));
  const { loans } = heroStanding(hero).saved.state;
  return loans.filter((loan) => own.has(loan.id) && loan.name.toLowerCase() === name.toLowerCase());
}

/** GM only. An NPC has one student too, so a loan under the same name ends. */
export async function mentorByNpc(
  student: HostActor,
  npc: { name: string; skill: string; rank: number },
): Promise<void> {
  requireGm();
  requireTiers("mentoring");
  const { name, skill, rank } = parseOrRefuse(npcSchema, npc, "npc");
  await recordEvents(student, (standing, event) => [
    ...loansFromNpc(standing.actor, name).map(({ id }) => event("leave", id)),
    event("tutor", { ...termsFor(standing, skill), name, mentorRank: rank }),
  ]);
  for (const other of worldHeroes()) {
    if (other.uuid === student.uuid || loansFromNpc(other, name).length === 0) continue;
    await recordEvents(other, (_, event) => loansFromNpc(other, name).map(({ id }) => event("leave", id)));
  }
}

/** Ends the loan that the hero gives or, with a skill, those that the hero receives in it. */
export function endMentoring(actor: HostActor, skill?: string): Promise<void> {
  requireTiers("mentoring");
  return recordEvents(actor, ({ saved: { state } }, event) => {
    const received = state.loans.filter((loan) => loan.skill === skill).map(({ id }) => event("leave", id));
    const ended = skill === undefined && state.lends ? [event("lend", NO_LOAN)] : received;
    return ended.length > 0 ? ended : refuse("tiers.refusal.noLoan");
  });
}
