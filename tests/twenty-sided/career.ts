import * as v from "valibot";
import { Career } from "../../src/rules/progression/career";
import { twentySidedSettings } from "../../src/rules/twenty-sided/settings";
import { twentySidedRules } from "../../src/rules/twenty-sided/walk";

export const settings = (patch = {}) => v.parse(twentySidedSettings, patch);

/** The shipped classes, with test data added to those named. */
export const classesWith = (data) => settings().classes.map((shipped) => ({ ...shipped, ...data[shipped.name] }));

/** A character whose choices are named without the variant's prefix. */
export class Hero extends Career {
  constructor(facts = {}, config = {}) {
    super(twentySidedRules, settings(config), { level: 0, startingLevel: 0, awards: [], ...facts });
  }

  get state() {
    return this.replay().state;
  }

  get owed() {
    return this.replay()
      .pending.filter((choice) => !choice.optional)
      .map(({ id }) => id.replace("twentySided.", ""));
  }

  asked(id) {
    return this.replay().pending.find((choice) => choice.id === `twentySided.${id}`);
  }

  offered(id) {
    return this.asked(id)
      .options.filter((option) => !option.refusal)
      .map((option) => option.value);
  }

  pick(id, value) {
    return this.choose(`twentySided.${id}`, value);
  }

  dice(id, ...totals) {
    return this.roll(`twentySided.${id}`, totals);
  }

  /** Gives a Multiclass Option by hand, and returns the stem of its choices. */
  giveOption() {
    const id = `option${this.facts.awards.length + 1}`;
    const award = { id, kind: "option", level: this.facts.level, start: 0 };
    this.facts = { ...this.facts, awards: [...this.facts.awards, award] };
    return `award.${id}.option`;
  }

  multiclass(className, feature) {
    const stem = this.giveOption();
    return this.pick(`${stem}.class`, className).pick(`${stem}.feature`, feature);
  }
}
