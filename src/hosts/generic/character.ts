import { config } from "../../foundry/config";
import { worldActors, isOptedOut, storedFlag, type HostActor } from "../../foundry/documents";
import { ledgerOfActor } from "../../foundry/ledger";
import { storedSetting } from "../../foundry/settings";
import { inSlices } from "../../foundry/slices";
import { temporaryActor } from "../../foundry/world";
import type { Replay } from "../../rules/progression/choice";
import { standingOf } from "../../rules/twenty-sided/awards";
import type { TwentySidedFacts, TwentySidedState } from "../../rules/twenty-sided/build";
import type { Change } from "../../rules/twenty-sided/changes";
import { VARIANT } from "../../rules/twenty-sided/journey";
import { awardsTo, isUngiven, readParty, type Party } from "../../rules/twenty-sided/party";
import { readProfile, WRITTEN_FIELDS } from "../../rules/twenty-sided/profile";
import { twentySidedRules } from "../../rules/twenty-sided/walk";
import { replayOf, type Progression } from "../progression";
import { systemAdapter } from "./adapter";
import { PARTY_SETTING } from "./host";
import { fateTable } from "./links";
import { pathsOf, readMapped } from "./mapping";

export const PROFILE_FLAG = VARIANT;
const CHARACTER_TYPE = "character";

let parsed: { stored: unknown; party: Party } | undefined;

export function currentParty(): Party {
  const stored = storedSetting(PARTY_SETTING);
  if (!parsed || parsed.stored !== stored) parsed = { stored, party: readParty(stored).party };
  return parsed.party;
}

export function actorAt(uuid: string): HostActor | undefined {
  return (foundry.utils.fromUuidSync(uuid, { strict: false }) as HostActor | null) ?? undefined;
}

/** Members whose actors still exist. */
export function partyMembers(): HostActor[] {
  return currentParty().members.flatMap((uuid) => actorAt(uuid) ?? []);
}

/** Not every system calls its player characters "character", so joining the party makes any actor one. */
export function isCharacter(actor: HostActor): boolean {
  if (isOptedOut(actor, VARIANT)) return false;
  if (actor.type === CHARACTER_TYPE || storedFlag(actor, PROFILE_FLAG)) return true;
  return (
    currentParty().members.includes(actor.uuid) ||
    ledgerOfActor(actor).entries.some(({ variant }) => variant === VARIANT)
  );
}

/** A character in memory only, where the system has a type for one. */
export function blankCharacter(source: object = {}): HostActor | undefined {
  const types: readonly string[] = game.documentTypes.Actor;
  const type = types.includes(CHARACTER_TYPE) ? CHARACTER_TYPE : partyMembers()[0]?.type;
  return type === undefined ? undefined : temporaryActor({ name: type, type, ...source });
}

/** The characters on which a mapping is tried. */
export function sampleCharacters(): HostActor[] {
  const characters = worldActors().filter(isCharacter);
  return characters.length > 0 ? characters : [blankCharacter() ?? []].flat();
}

function factsOf(actor: HostActor): TwentySidedFacts | undefined {
  if (!isCharacter(actor)) return undefined;
  const settings = config().twentySided;
  const paths = pathsOf();
  const profile = readProfile(storedFlag(actor, PROFILE_FLAG));
  const { values, unreadable } = readMapped(actor, paths);
  const standing = standingOf(
    ledgerOfActor(actor),
    awardsTo(currentParty(), actor.uuid),
    profile,
    settings.startingLevel,
    (claimed) => isUngiven(currentParty(), claimed),
  );
  const { level, mainClass, tags, hitDie, intuition, skillBonus } = { ...profile, ...values };
  return {
    ...profile,
    ...standing,
    mainClass,
    tags: tags?.length ? tags : undefined,
    hitDie,
    intuition,
    skillBonus,
    level: paths.level ? (level ?? 0) : standing.level,
    systemLevels: !!paths.level,
    systemClasses: systemAdapter()?.classes(actor),
    writes: WRITTEN_FIELDS.filter((field) => paths[field]),
    unreadable,
    gm: game.user.isGM,
    fate: fateTable(settings.fateTable),
  };
}

export const progression: Progression<"twentySided", TwentySidedFacts, TwentySidedState> = {
  variant: VARIANT,
  rules: twentySidedRules,
  facts: factsOf,
};

export interface Played extends Replay<TwentySidedState> {
  readonly facts: TwentySidedFacts;
}

export function characterOf(actor: HostActor): Played | undefined {
  const facts = factsOf(actor);
  const replay = facts && replayOf(progression, actor, facts);
  return replay && { ...replay, facts };
}

/** The party's members, replayed without blocking the page, so that `characterOf` has each of them ready. */
export async function replayedMembers(): Promise<HostActor[]> {
  const members = partyMembers();
  await inSlices(members, characterOf);
  return members;
}

/** The actor's agreed changes. Most actors have asked for none, and are not replayed. */
export function changesOf(actor: HostActor): readonly Change[] {
  const hasAsked = ledgerOfActor(actor).live.some(({ variant, choice }) => variant === VARIANT && choice === "request");
  return (hasAsked && characterOf(actor)?.state.changes) || [];
}
