import { config } from "../../foundry/config";
import { t } from "../../foundry/i18n";
import { requireGm } from "../../foundry/world";
import { pf2eConfig } from "../../hosts/pf2e/access";
import { skillLabel, stageLabel } from "../../hosts/pf2e/level-zero/labels";
import { buildOf, isGraduating, levelZeroParty, nextStep, worldCharacters } from "../../hosts/pf2e/level-zero/party";
import type { LevelZeroActor } from "../../hosts/pf2e/level-zero/training";
import { owedChoices, standingsOf } from "../../hosts/standing";
import { skillCoverage, type Coverage, type SkillHolder } from "../../rules/pf2e/level-zero/coverage";
import type { Advance, Stage } from "../../rules/pf2e/level-zero/stages";
import { levelZeroBudget, type LevelZeroBudget } from "../../rules/pf2e/level-zero/treasure";
import { requireLevelZero } from "./promote";

export interface MemberReport {
  uuid: string;
  name: string;
  stage: Stage;
  stageLabel: string;
  xp: number;
  /** Absent at level 1. */
  step?: Advance;
  /** How many choices are still to make. */
  owed: number;
}

export interface PartyReport {
  /** The level 0 characters, and those who have still to finish graduating. */
  members: MemberReport[];
  skills: (Coverage & { label: string })[];
  /** The keys of the skills that nobody is trained in. */
  untrained: string[];
  treasure: LevelZeroBudget;
}

async function memberReport(actor: LevelZeroActor): Promise<MemberReport> {
  const build = buildOf(actor);
  const standings = (await standingsOf(actor)).filter(({ variant }) => variant === "levelZero");
  return {
    uuid: actor.uuid,
    name: actor.name,
    stage: build?.stage ?? "levelOne",
    stageLabel: build ? stageLabel(build) : t("levelZero.stages.levelOne"),
    xp: actor.system.details.xp.value,
    step: nextStep(actor),
    owed: owedChoices(standings).length,
  };
}

function skillHolder({ name, skills }: LevelZeroActor): SkillHolder {
  const trained = Object.entries(skills).flatMap(([key, skill]) => (skill?.rank ? [[key, skill.mod] as const] : []));
  return { name, trained: Object.fromEntries(trained) };
}

/** GM only. */
export async function levelZeroReport(): Promise<PartyReport> {
  requireGm();
  requireLevelZero();
  const party = [...levelZeroParty(), ...worldCharacters().filter(isGraduating)];
  const coverage = skillCoverage(Object.keys(pf2eConfig().skills), party.map(skillHolder));
  return {
    members: await Promise.all(party.map(memberReport)),
    skills: coverage.map((row) => ({ ...row, label: skillLabel(row.skill) })),
    untrained: coverage.filter(({ best }) => !best).map(({ skill }) => skill),
    treasure: levelZeroBudget(party.length, config().levelZero.currencyShare),
  };
}
