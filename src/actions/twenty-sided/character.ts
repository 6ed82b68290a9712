import * as v from "valibot";
import { config } from "../../foundry/config";
import { flagPath, type HostActor } from "../../foundry/documents";
import { ledgerOfActor } from "../../foundry/ledger";
import { append } from "../../foundry/ledger-write";
import { requireGm, requireOwner } from "../../foundry/world";
import { systemAdapter } from "../../hosts/generic/adapter";
import { PROFILE_FLAG, type Played } from "../../hosts/generic/character";
import { guide } from "../../hosts/generic/guide";
import { pathsOf } from "../../hosts/generic/mapping";
import { requireReturnable, settlePossessions } from "../../hosts/settle";
import type { Entry } from "../../rules/progression/ledger";
import { replay } from "../../rules/progression/replay";
import { parseOrRefuse } from "../../rules/settings/faults";
import { refuse, text } from "../../rules/text";
import { levelSchema } from "../../rules/twenty-sided/awards";
import { renewedAnswers } from "../../rules/twenty-sided/change-plan";
import { classNamed } from "../../rules/twenty-sided/classes";
import { VARIANT } from "../../rules/twenty-sided/journey";
import { MAPPED_FIELDS, PROFILE_FIELDS } from "../../rules/twenty-sided/profile";
import { twentySidedRules } from "../../rules/twenty-sided/walk";
import { changeLedger } from "../save";
import { applyDueChanges } from "./changes";
import { requireCharacter } from "./guards";

const TYPED = v.omit(v.object(PROFILE_FIELDS), ["baseHp", "extraLevels"]).entries;
const clearable = Object.fromEntries(Object.entries(TYPED).map(([key, schema]) => [key, v.nullish(schema)]));
const entrySchema = v.strictObject({
  ...clearable,
  level: v.optional(levelSchema),
  maxHp: v.optional(v.pipe(PROFILE_FIELDS.baseHp, v.minValue(0))),
});

export type CharacterEntry = { [Key in keyof typeof TYPED]?: v.InferOutput<(typeof TYPED)[Key]> | null } & {
  level?: number;
  maxHp?: number;
};

/** The Level is stored as its distance from what play has given, so that Milestones and their undo still count. */
function levelFields(actor: HostActor, { facts }: Played, level: number, start: number | null | undefined): object {
  const hasBegun = facts.awards.length > 0 || ledgerOfActor(actor).live.some(({ variant }) => variant === VARIANT);
  if (!hasBegun && start === undefined) return { startingLevel: level, extraLevels: 0 };
  const startingLevel = start ?? facts.startingLevel;
  const milestones = facts.awards.filter(({ kind }) => kind === "milestone").length;
  return { startingLevel, extraLevels: level - startingLevel - milestones };
}

/** The answers to save anew so that the old Main Class's linked items go. Refuses if one has been moved or edited. */
function leaveMainClass(actor: HostActor, played: Played, mainClass: string): Entry[] {
  const ledger = ledgerOfActor(actor);
  const after = replay(twentySidedRules, config().twentySided, { ...played.facts, mainClass }, ledger);
  const renewed = renewedAnswers(played, after, ledger);
  requireReturnable(
    guide,
    actor,
    renewed.flatMap(({ replaces = [] }) => replaces),
  );
  return renewed;
}

/** A Level that counts as played asks for nothing and gives nothing, so it must be neither ahead nor already picked. */
function checkPlayedLevels({ facts, state }: Played, entry: CharacterEntry): void {
  const played = entry.playedLevels;
  if (!played || played === facts.playedLevels) return;
  const level = entry.level ?? Math.max(facts.level, entry.startingLevel ?? 0);
  if (played > level) refuse("twentySided.refusal.playedAhead", { played, level });
  const picked = state.levels.find((record) => record.level <= played && record.picks.length > 0);
  if (picked) refuse("twentySided.refusal.playedPicked", { level: picked.level });
}

/** Enters what the module keeps for a character; `null` clears a field. An owner may enter Intuition, a GM anything. */
export async function setCharacter(actor: HostActor, input: CharacterEntry): Promise<void> {
  await changeLedger(actor, async () => {
    const played = requireCharacter(actor);
    const entry: CharacterEntry = parseOrRefuse(entrySchema, input);
    const { level, maxHp, ...typed } = entry;
    if (Object.keys(entry).some((key) => key !== "intuition")) requireGm();
    const paths = pathsOf();
    const mapped = MAPPED_FIELDS.find(
      (field) => field in entry && (paths[field] || (field === "maxHp" && paths.level)),
    );
    if (mapped) refuse("twentySided.refusal.mapped", { field: text(`twentySided.field.${mapped}.label`) });
    if (typed.mainClass && !classNamed(config().twentySided, typed.mainClass)) {
      refuse("twentySided.refusal.noSuchClass", { name: typed.mainClass });
    }
    checkPlayedLevels(played, entry);

    const store = (fields: object, answers: readonly Entry[] = []): Promise<unknown> => {
      const changes = { [flagPath(PROFILE_FLAG)]: fields };
      return answers.length > 0 ? append(actor, answers, changes) : actor.update(changes);
    };
    await store(
      {
        ...Object.fromEntries(
          Object.entries(typed).flatMap(([key, value]) => (value === undefined ? [] : [[key, value ?? ""]])),
        ),
        ...(level !== undefined && levelFields(actor, played, level, typed.startingLevel)),
      },
      typed.mainClass ? leaveMainClass(actor, played, typed.mainClass) : [],
    );
    if (maxHp !== undefined) {
      const { facts, state } = requireCharacter(actor);
      await store({ baseHp: maxHp - (state.maxHp ?? 0) + (facts.baseHp ?? 0) });
    }
    await settlePossessions(actor);
  });
  await applyDueChanges(actor);
}

/** Starts the game system's own level-up, where the module knows how. With one class, that need not be named. */
export async function systemLevelUp(actor: HostActor, classId?: string): Promise<void> {
  const { facts } = requireCharacter(actor);
  requireOwner(actor);
  const adapter = systemAdapter() ?? refuse("twentySided.refusal.noSystemLevelUp");
  const [first, second] = facts.systemClasses ?? [];
  if (classId === undefined && second) refuse("twentySided.dnd5e.whichClass", { name: actor.name });
  await adapter.changeLevel(actor, classId ?? first?.id ?? "", 1);
}
