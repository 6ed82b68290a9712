import { cancelRetraining, finishRetraining, retrainPotency } from "../../actions/abp";
import { say, t } from "../../foundry/i18n";
import { ledgerOfActor } from "../../foundry/ledger";
import { rankLabel } from "../../hosts/pf2e/labels";
import { modifierWith, skillLabel, skillStatistic } from "../../hosts/pf2e/abp/labels";
import { abpProgression, type Pc } from "../../hosts/pf2e/abp/progression";
import { daysLeft, retrainingNote, waitsForClock } from "../../hosts/pf2e/abp/retraining";
import { replayOf } from "../../hosts/progression";
import { signed } from "../../rules/numbers";
import { RETRAINING_DAYS, retrainingUnderWay } from "../../rules/pf2e/abp/retraining";
import { ModuleWindow, parts, type Command, type Opening } from "../window";

export default class PotencyRetraining extends ModuleWindow {
  static override PARTS = parts("retrain");

  readonly #actor: Pc;
  #from = "";
  #to = "";

  protected override readonly commands: Record<string, Command> = {
    from: ({ skill }) => this.reopened({ from: skill }),
    to: ({ skill = "" }) => (this.#to = skill),
    begin: () => this.#retrain(false),
    waive: () => this.#retrain(true),
    finish: () => finishRetraining(this.#actor).then(() => this.close()),
    cancel: () => cancelRetraining(this.#actor),
  };

  constructor(opening: Opening) {
    super(opening, { width: 620 });
    this.#actor = opening.actor as Pc;
    this.reopened(opening.request ?? {});
  }

  override reopened({ from = "" }: { from?: string }): void {
    this.#from = from;
    this.#to = "";
  }

  protected override opened(): void {
    this.follow("updateWorldTime");
  }

  async #retrain(waive: boolean): Promise<void> {
    await retrainPotency(this.#actor, { from: this.#from, to: this.#to, waive });
    this.reopened({});
    if (waive || !waitsForClock()) await this.close();
  }

  protected view(): object {
    const actor = this.#actor;
    const name = (skill: string) => say(skillLabel(actor, skill));
    const retraining = retrainingUnderWay(ledgerOfActor(actor));
    const note = retrainingNote(actor);
    if (retraining && note) return { underWay: say(note), isDue: daysLeft(retraining) === 0 };

    const facts = abpProgression.facts(actor);
    const potency = replayOf(abpProgression, actor, facts)?.state.potency ?? {};
    const moved = potency[this.#from];
    const held = potency[this.#to] ?? 0;
    const target = (skill: string) => {
      const statistic = skillStatistic(actor, skill);
      const bonus = potency[skill];
      return {
        skill,
        label: name(skill),
        chosen: skill === this.#to,
        refusal: bonus === moved && t("abp.retrain.same"),
        before: statistic && signed(statistic.mod),
        after: statistic && signed(modifierWith(statistic, moved ?? 0)),
        note: bonus ? t("abp.retrain.trades", { bonus }) : rankLabel(statistic?.rank),
      };
    };
    const change = (skill: string, before = 0, after = 0) =>
      t("abp.retrain.result", { skill: name(skill), before: signed(before), after: signed(after) });
    const missing = !moved ? "pickFrom" : !this.#to && "pickTo";
    return {
      days: RETRAINING_DAYS,
      waits: waitsForClock(),
      sources: Object.entries(potency).map(([skill, bonus]) => ({
        skill,
        bonus,
        label: name(skill),
        chosen: skill === this.#from,
      })),
      targets: moved ? facts?.skills.filter((skill) => skill !== this.#from).map(target) : [],
      missing: !!missing,
      status: missing
        ? t(`abp.retrain.${missing}`)
        : t("abp.retrain.ready", { changes: [change(this.#from, moved, held), change(this.#to, held, moved)] }),
    };
  }
}
