import { byKey, labelOf, SKILL_KEYS, STAT_KEYS, statOf, type SkillKey, type StatKey } from "./config";
import { afterEvent, button, el, heading } from "./dom";
import type { CharacterData, ClassData } from "./schema";

const SKILL_CEILING = 12;
const STAT_CEILING = 5;

export interface LevelUpResult {
  takeAverageHp: boolean;
  selectedAbilityScore: StatKey[];
  skillPointChanges: Partial<Record<SkillKey, number>>;
}

export interface LevellingHero {
  id: string;
  classes: Record<string, { system: ClassData }>;
  reactive: { system: CharacterData };
}

export const averageHp = (hitDieSize: number): number => Math.ceil((hitDieSize + 1) / 2);

/** The level-up dialog's contents. Its state is private: a module reaches it only by clicking. */
export class LevelUpForm {
  readonly nodes: HTMLElement[];
  readonly #hero: LevellingHero;
  readonly #redraws: (() => void)[] = [];
  #average = false;
  #stats: StatKey[] = [];
  #statsNeeded = 0;
  #changes = byKey(SKILL_KEYS, () => 0);

  constructor(hero: LevellingHero, submit: (result: LevelUpResult) => unknown) {
    this.#hero = hero;
    const heroClass = Object.values(hero.classes)[0]?.system;
    if (!heroClass) throw new Error("A hero without a class cannot level up.");

    const done = button("Submit", () =>
      submit({ takeAverageHp: this.#average, selectedAbilityScore: this.#stats, skillPointChanges: this.#changes }),
    );
    this.#redraws.push(() => done.toggleAttribute("disabled", !this.#complete));
    const steps = [this.#hitPoints(heroClass), ...this.#statIncrease(heroClass), this.#skillPoints()];
    this.nodes = [el("section.nimble-sheet__body", {}, ...steps), el("footer.nimble-sheet__footer", {}, done)];
    this.#redraw();
  }

  get #spent(): number {
    return Object.values(this.#changes).reduce((sum, change) => sum + change);
  }

  get #complete(): boolean {
    const withinCeiling = SKILL_KEYS.every((key) => this.#total(key) <= SKILL_CEILING);
    return this.#spent === 1 && withinCeiling && this.#stats.length === this.#statsNeeded;
  }

  #total(key: SkillKey): number {
    return this.#hero.reactive.system.skills[key].mod + this.#changes[key] + Number(this.#stats.includes(statOf(key)));
  }

  #redraw(): void {
    for (const redraw of this.#redraws) redraw();
  }

  #on(change: () => void): () => void {
    return afterEvent(change, () => this.#redraw());
  }

  #hitPoints({ hitDieSize }: ClassData): HTMLElement {
    const name = `${this.#hero.id}-hit-points`;
    const option = (value: string, label: string) => {
      const change = this.#on(() => (this.#average = value === "average"));
      const input = el("input.nimble-hit-point-selection__input", { type: "radio", name, value, change });
      input.toggleAttribute("checked", value === "roll");
      return el("label.nimble-hit-point-selection__option", {}, label, input);
    };
    const row = el(
      "div.nimble-hit-point-selection",
      {},
      el("span.nimble-hit-point-selection__die-box", {}, `d${hitDieSize}`),
      option("roll", "Roll Hit Dice"),
      option("average", `Take Average (${averageHp(hitDieSize)})`),
    );
    return el("section", {}, heading("Hit Points"), row);
  }

  #statIncrease({ abilityScoreData, classLevel, keyAbilityScores }: ClassData): HTMLElement[] {
    const kind = abilityScoreData[classLevel + 1]?.statIncreaseType;
    if (!kind) return [];
    const capstone = kind === "capstone";
    this.#statsNeeded = capstone ? 2 : 1;
    const offered = STAT_KEYS.filter((key) => capstone || keyAbilityScores.includes(key) === (kind === "primary"));
    const options = offered.map((value) => {
      const change = this.#on(() => this.#pickStat(value, capstone));
      const name = `${this.#hero.id}-stat-increase`;
      const type = capstone ? "checkbox" : "radio";
      const input = el("input.nimble-stat-selection__input", { type, name, value, change });
      input.toggleAttribute("disabled", this.#hero.reactive.system.abilities[value].mod >= STAT_CEILING);
      return el("label.nimble-stat-selection__option", {}, labelOf(value), input);
    });
    return [el("section", {}, heading("Stat Increase"), el("div.nimble-stat-selection", {}, ...options))];
  }

  #pickStat(stat: StatKey, several: boolean): void {
    // Changing one's mind about the stat takes back the skill point.
    if (this.#stats.length > 0) this.#changes = byKey(SKILL_KEYS, () => 0);
    const others = several ? this.#stats.filter((key) => key !== stat) : [];
    this.#stats = this.#stats.includes(stat) ? others : [...others, stat];
  }

  #skillPoints(): HTMLElement {
    const rows = SKILL_KEYS.map((key) => {
      const stepBy = (step: number) => this.#on(() => (this.#changes[key] += step));
      const [less, more] = [button("-", stepBy(-1)), button("+", stepBy(1))];
      const value = el("span.nimble-skill-config__value");
      this.#redraws.push(() => {
        const movedOne = Object.values(this.#changes).includes(-1);
        less.toggleAttribute("disabled", this.#total(key) < 1 || (movedOne && this.#changes[key] < 1));
        more.toggleAttribute("disabled", this.#total(key) >= SKILL_CEILING || this.#spent === 1);
        value.textContent = String(this.#total(key));
      });
      const cell = el("td.nimble-skill-config-table__skill-points", {}, less, value, more);
      return el("tr", {}, el("th", {}, labelOf(key)), cell);
    });
    const table = el("table.nimble-skill-config-table", {}, el("tbody", {}, ...rows));
    return el("section", {}, heading("More Skilled"), table);
  }
}
