import { approveTierRequest, closeTierRequest, downtimeLog } from "../../actions/nimble";
import { studentOf } from "../../actions/nimble/mentoring";
import { config } from "../../foundry/config";
import { counted, say, t } from "../../foundry/i18n";
import { breakdownUnder, subjectName } from "../../hosts/nimble/breakdown";
import { rankName } from "../../hosts/nimble/describe";
import { heroOf } from "../../hosts/nimble/progression";
import { heroStanding, worldHeroes, type HeroStanding } from "../../hosts/nimble/standing";
import { nimbleConfig, type Hero } from "../../hosts/nimble/system";
import { windows } from "../../hosts/port";
import { inForce } from "../../hosts/running";
import { owedChoices } from "../../hosts/standing";
import { activityName } from "../../rules/nimble/downtime";
import { SKILLS } from "../../rules/nimble/skills";
import { signed } from "../../rules/numbers";
import { ModuleWindow, parts, type Command, type Opening } from "../window";
import { requestRows } from "./hero-window";
import { tierMarks } from "./tier-rows";

const PAGE = 10;

const heroAt = ({ uuid = "" }: DOMStringMap): Hero => heroStanding(heroOf(uuid)).actor;

function statusOf(standing: HeroStanding): { label: string; tone?: string }[] {
  const { actor, saved } = standing;
  const { state, problems } = saved;
  const owed = owedChoices([standing]).length;
  const lent = studentOf(state);
  const latest = downtimeLog(actor).at(-1);
  const unspent = t(config().tiers.pointBuy ? "tiers.unspentPoints" : "tiers.unspentIncreases");
  const warnings = [
    !state.active && t("tiers.overview.native"),
    owed > 0 && counted("badge", owed),
    problems.length > 0 && counted("tiers.overview.problems", problems.length),
  ];
  const notes = [
    state.active && state.banked > 0 && `${unspent}: ${state.banked}`,
    lent && t("tiers.history.lend", { name: lent.student.name, skill: subjectName(state, lent.skill) }),
    latest && t("tiers.history.downtime", { activity: activityName(latest.activity) }),
  ];
  return [
    ...warnings.flatMap((label) => (label ? { label, tone: "warning" } : [])),
    ...notes.flatMap((label) => (label ? { label } : [])),
  ];
}

function heroRow(standing: HeroStanding): object {
  const { actor, saved } = standing;
  const { state } = saved;
  const cell = (key: string) => {
    const skill = breakdownUnder(actor, state, key);
    const marks = state.active ? tierMarks(skill).join(", ") : "";
    const tier = state.active && skill.rank ? say(rankName(skill.rank)) : "";
    return { label: skill.label, total: signed(actor.system.skills[key]?.mod ?? skill.total), tier, marks };
  };
  return {
    uuid: actor.uuid,
    name: actor.name,
    level: state.level,
    skills: SKILLS.map(cell),
    facets: state.facets.map(({ key }) => cell(key)),
    status: statusOf(standing),
  };
}

/** The GM's view of every hero's tiers, the players' first, and of what waits for approval. */
export default class TierOverview extends ModuleWindow {
  static override PARTS = parts("tier-overview", "tier-requests");

  #shown = PAGE;

  constructor(opening: Opening) {
    super(opening, { width: 980, height: 560 });
  }

  protected override readonly commands: Record<string, Command> = {
    approve: (data) => approveTierRequest(heroAt(data), data.id ?? ""),
    decline: (data) => closeTierRequest(heroAt(data), data.id ?? ""),
    showMore: () => (this.#shown += PAGE),
    openHero: (data) => windows.open("tiers", heroAt(data)),
  };

  protected override opened(): void {
    for (const hook of ["createActor", "updateActor", "deleteActor", "createItem", "updateItem", "deleteItem"]) {
      this.follow(hook);
    }
  }

  protected view(): object {
    if (!inForce("tiers")) return { off: true };
    const heroes = worldHeroes().sort((a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner));
    const standings = heroes.map(heroStanding);
    return {
      skills: SKILLS.map((key) => nimbleConfig().skills[key] ?? key),
      heroes: standings.slice(0, this.#shown).map(heroRow),
      unshown: Math.max(0, heroes.length - this.#shown),
      requests: standings.flatMap(requestRows),
    };
  }
}
