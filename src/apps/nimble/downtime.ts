import * as actions from "../../actions/nimble";
import { teachingRefusal } from "../../actions/nimble/mentoring";
import { retrainRefusal } from "../../actions/nimble/training";
import { config } from "../../foundry/config";
import { say, t } from "../../foundry/i18n";
import { heroOf } from "../../hosts/nimble/progression";
import { heroStanding } from "../../hosts/nimble/standing";
import { describeChange, skillAt } from "../../hosts/nimble/tier-change";
import { activityName, offeredActivities, type Downtime } from "../../rules/nimble/downtime";
import { ACTIVITIES } from "../../rules/nimble/settings";
import { text, type Text } from "../../rules/text";
import { parts, type Command, type Opening } from "../window";
import { HeroWindow, possibleStudents, requestRows, subjectNames } from "./hero-window";

/** A hero's downtime log. Retrain and Mentor can act on tiers; everything else is only recorded. */
export default class DowntimeWindow extends HeroWindow {
  static override PARTS = parts("downtime", "tier-requests");

  constructor(opening: Opening) {
    super(opening, { width: 680, height: 620 });
    heroStanding(opening.actor);
  }

  protected override readonly commands: Record<string, Command> = {
    log: () => this.#submit(actions.logDowntime(this.hero, this.#record)),
    retrain: () => this.#submit(actions.retrainTier(this.hero, this.fields.down ?? "", this.fields.up ?? "")),
    mentor: () => {
      const student = heroStanding(heroOf(this.fields.student ?? "")).actor;
      return this.#submit(actions.mentor(this.hero, student, this.fields.skill ?? ""));
    },
    remove: ({ id = "" }) => actions.removeDowntime(this.hero, id),
    approve: ({ id = "" }) => actions.approveTierRequest(this.hero, id),
    decline: ({ id = "" }) => actions.closeTierRequest(this.hero, id),
  };

  async #submit(action: Promise<void>): Promise<void> {
    await action;
    this.fields = { activity: this.#activity };
  }

  get #activity(): string {
    const offered = offeredActivities(config().tiers);
    return offered.find((key) => key === this.fields.activity) ?? offered[0] ?? "";
  }

  get #record(): Downtime {
    const { days, gold, check, outcome } = this.fields;
    const amount = (typed?: string): number | undefined => (typed ? Number(typed) : undefined);
    return { activity: this.#activity, days: amount(days), gold: amount(gold), check, outcome };
  }

  #refusal(): Text | undefined {
    const { state } = this.standing.saved;
    const { down, up, student, skill } = this.fields;
    if (this.#activity === "retrain")
      return down && up ? retrainRefusal(state, down, up) : text("tiers.downtime.pickBoth");
    return student && skill ? teachingRefusal(state, skill) : text("tiers.downtime.pickBoth");
  }

  /** What the two halves of a retraining would do. */
  #effects(): string[] {
    const { standing } = this;
    const { ranks, flexible } = standing.saved.state;
    return [this.fields.down ?? "", this.fields.up ?? ""].map((key, half) => {
      const at = (step: number) => skillAt(standing, key, (ranks[key] ?? 0) + step, flexible);
      return say(describeChange(at(0), at(half ? 1 : -1)));
    });
  }

  protected view(): object {
    const settings = config().tiers;
    const { standing } = this;
    const { state } = standing.saved;
    const activity = this.#activity;
    const isMentoring = activity === "mentor" && settings.mentoring && state.active;
    const refusal = this.#refusal();
    return {
      fields: { ...this.fields, activity },
      activities: Object.fromEntries(offeredActivities(settings).map((key) => [key, say(activityName(key))])),
      purpose: ACTIVITIES.some((key) => key === activity) ? t(`tiers.downtime.purpose.${activity}`) : "",
      isRetraining: activity === "retrain" && state.active,
      isMentoring,
      reason: refusal && say(refusal),
      effects: activity === "retrain" && !refusal ? this.#effects() : [],
      subjects: subjectNames(state),
      students: Object.fromEntries(
        (isMentoring ? possibleStudents(this.hero) : []).map(({ actor }) => [actor.uuid, actor.name]),
      ),
      requests: requestRows(standing),
      log: actions
        .downtimeLog(this.hero)
        .map((record) => ({ ...record, name: say(activityName(record.activity)) }))
        .reverse(),
    };
  }
}
