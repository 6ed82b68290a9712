import type { Attribute } from "../config";
import { baseModifier, type Modifier } from "../model/modifier";
import { Statistic } from "../model/statistic";
import { sluggify } from "../model/text";
import { RuleElement } from "./base";

export class SpecialStatistic extends RuleElement {
  static override validActorTypes = ["character", "npc"];
  declare type?: string;
  declare extends?: string;
  declare attribute?: Attribute;
  declare baseModifier?: Partial<Record<"mod" | "check" | "dc", number | null>> | null;

  /** Its domains are its own slug's: unless it extends another statistic, `all` does not reach it. */
  override afterPrepareData(): void {
    if (!this.test()) return;
    const { actor } = this;
    const slug = this.slug ?? sluggify(this.label);
    const stored = (value: number | null | undefined, less = 0): Modifier[] =>
      actor.type === "npc" && typeof value === "number" ? [baseModifier(value - less)] : [];
    const parent = this.extends ? actor.getStatistic(this.extends) : null;
    const data = {
      slug,
      label: this.label,
      attribute: this.attribute ?? parent?.attribute,
      domains: [slug],
      modifiers: stored(this.baseModifier?.mod),
      check: { type: this.type === "attack-roll" ? this.type : "check", modifiers: stored(this.baseModifier?.check) },
      dc: { domains: [`${slug}-dc`], modifiers: stored(this.baseModifier?.dc, 10) },
    };
    actor.synthetics.statistics.set(slug, parent?.extend(data) ?? new Statistic(actor, data));
  }
}
