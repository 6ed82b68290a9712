import * as actions from "../../actions/nimble";
import { studentOf } from "../../actions/nimble/mentoring";
import { config } from "../../foundry/config";
import { say, t } from "../../foundry/i18n";
import { subjectName } from "../../hosts/nimble/breakdown";
import { comparisonDc } from "../../hosts/nimble/chances";
import { rankName } from "../../hosts/nimble/describe";
import { heroOf } from "../../hosts/nimble/progression";
import { heroStanding } from "../../hosts/nimble/standing";
import { nimbleConfig } from "../../hosts/nimble/system";
import { inForce } from "../../hosts/running";
import { topRank, TRAINED } from "../../rules/nimble/tiers";
import { range, signed } from "../../rules/numbers";
import { parts, type Command, type Control, type Opening } from "../window";
import { HeroWindow, requestRows, subjectNames } from "./hero-window";
import { tierRows } from "./tier-rows";

/** A hero's tiers, and what can happen to them between levels. */
export default class TiersWindow extends HeroWindow {
  static override PARTS = parts("tiers", "tier-requests");

  /** The skill whose possible students are listed. */
  #teaching: string | undefined;

  constructor(opening: Opening) {
    super(opening, { width: 820, height: 640 });
    heroStanding(opening.actor);
  }

  protected override readonly commands: Record<string, Command> = {
    move: ({ skill = "" }) => actions.moveFlexibleTier(this.hero, skill),
    teach: ({ skill }) => (this.#teaching = this.#teaching === skill ? undefined : skill),
    lend: async ({ skill = "", student = "" }) => {
      await actions.mentor(this.hero, heroStanding(heroOf(student)).actor, skill);
      this.#teaching = undefined;
    },
    stopLending: () => actions.endMentoring(this.hero),
    leave: ({ skill }) => actions.endMentoring(this.hero, skill),
    request: ({ skill = "" }) => actions.requestTrainer(this.hero, skill),
    confirm: ({ skill = "" }) => actions.confirmTrainer(this.hero, skill),
    approve: ({ id = "" }) => actions.approveTierRequest(this.hero, id),
    decline: ({ id = "" }) => actions.closeTierRequest(this.hero, id),
    addFacet: async () => {
      await actions.setFacet(this.hero, { name: this.fields.facetName ?? "", stat: this.fields.facetStat });
      this.fields.facetName = "";
    },
    removeFacet: ({ key = "" }) => actions.removeFacet(this.hero, key),
    tutor: () => {
      const { npcName: name = "", npcSkill = this.#firstSkill, npcRank = TRAINED } = this.fields;
      return actions.mentorByNpc(this.hero, { name, skill: npcSkill, rank: Number(npcRank) });
    },
    adjust: ({ skill = this.fields.adjustSkill ?? this.#firstSkill, amount }) =>
      actions.adjustTiers(this.hero, { skill, amount: Number(amount) }),
  };

  get #firstSkill(): string {
    return Object.keys(this.standing.saved.state.ranks)[0] ?? "";
  }

  protected override changed(control: Control): unknown {
    const { key, field } = control.dataset;
    return key && field ? actions.setFacet(this.hero, { key, [field]: control.value }) : super.changed(control);
  }

  protected view(): object {
    if (!inForce("tiers")) return { off: true };
    const settings = config().tiers;
    const { standing } = this;
    const { state, pending } = standing.saved;
    const lent = studentOf(state);
    const none = t("tiers.none");
    return {
      settings,
      state,
      dc: comparisonDc(),
      fields: this.fields,
      owed: pending.some(({ optional }) => !optional),
      unspent: t(settings.pointBuy ? "tiers.unspentPoints" : "tiers.unspentIncreases"),
      lending: lent && t("tiers.history.lend", { name: lent.student.name, skill: subjectName(state, lent.skill) }),
      requests: requestRows(standing),
      rows: tierRows(standing, this.#teaching),
      subjects: subjectNames(state),
      stats: { none, ...nimbleConfig().abilityScores },
      skills: { none, ...nimbleConfig().skills },
      ranks: Object.fromEntries(range(TRAINED, topRank(settings)).map((rank) => [rank, say(rankName(rank))])),
      adjustments: Object.entries(state.flat).flatMap(([key, amount]) =>
        key && amount ? `${subjectName(state, key)} ${signed(amount)}` : [],
      ),
    };
  }
}
