import { byKey, labelOf, SKILL_KEYS, STAT_KEYS, type SkillKey } from "./config";
import { afterEvent, button, el, heading, signed } from "./dom";
import { ORIGINS, traitOf, type Origin } from "./origins";

const STARTING_POINTS = 4;
const STAT_ARRAY = [2, 2, 0, -1];

export interface CreationResult {
  name: string;
  origins: Record<"characterClass" | "ancestry" | "ancestryBonus", Origin | undefined>;
  abilityScores: Record<string, number>;
  skills: Record<string, number>;
}

/** The creation wizard's contents: each stage opens when the one before it is done, and its choices are private. */
export class CreationForm {
  readonly nodes: HTMLElement[];
  readonly #stages: Map<string, HTMLElement>;
  readonly #chosen: CreationResult["origins"] = {
    characterClass: undefined,
    ancestry: undefined,
    ancestryBonus: undefined,
  };
  readonly #draft = byKey(SKILL_KEYS, () => 0);
  #statsLocked = false;
  #skillsLocked = false;

  constructor(dialogId: string, submit: (result: CreationResult, complete: boolean) => unknown) {
    const stage = (id: string) => el("section.nimble-character-creation-section", { id: `${dialogId}-stage-${id}` });
    this.#stages = new Map(["0", "1a", "1b", "5", "6", "7"].map((id) => [id, stage(id)]));
    const name = Object.assign(document.createElement("input"), { type: "text" });
    const create = button("Create Character", () => submit(this.#result(name.value), this.#skillsLocked));
    this.nodes = [
      el("header.nimble-sheet__header", {}, el("label.nimble-field", {}, "Character Name", name)),
      el("article.nimble-sheet__body", {}, ...this.#stages.values()),
      el("footer.nimble-sheet__footer", {}, create),
    ];
    this.#redraw();
  }

  /** The array's best values go to the class's Key Stats. */
  get #stats(): Record<string, number> {
    const order = [...new Set([...(this.#chosen.characterClass?.system.keyAbilityScores ?? []), ...STAT_KEYS])];
    return byKey(STAT_KEYS, (key) => (this.#statsLocked ? (STAT_ARRAY[order.indexOf(key)] ?? 0) : 0));
  }

  #result(name: string): CreationResult {
    const paths = (values: Record<string, number>, field: string) =>
      Object.fromEntries(Object.entries(values).map(([key, value]) => [`${key}.${field}`, value]));
    const skills = this.#skillsLocked ? paths(this.#draft, "points") : {};
    return { name, origins: this.#chosen, abilityScores: paths(this.#stats, "baseValue"), skills };
  }

  #on(change: () => void): () => void {
    return afterEvent(change, () => this.#redraw());
  }

  #redraw(): void {
    const fill = (id: string, title: string, ...nodes: HTMLElement[]) =>
      this.#stages.get(id)?.replaceChildren(heading(title), ...nodes);
    const { characterClass, ancestry } = this.#chosen;
    fill("0", "Class", this.#cards("characterClass", "class"));
    fill("1a", "Ancestry", ...(characterClass ? [this.#cards("ancestry", "ancestry")] : []));
    fill("1b", "Ancestry Bonus", ...(ancestry ? [this.#cards("ancestryBonus", "ancestryBonus")] : []));
    fill("5", "Stats", ...(ancestry ? [this.#statStage()] : []));
    fill("6", "Skill Points", ...(this.#statsLocked ? this.#skillStage() : []));
    fill("7", "Languages", ...(this.#skillsLocked ? [el("p", {}, "Common")] : []));
  }

  /** A choice shows as its one card; clicking that card reopens the list. */
  #cards(slot: keyof CreationResult["origins"], type: string): HTMLElement {
    const card = (origin: Origin, next: Origin | undefined) => {
      const click = this.#on(() => {
        this.#chosen[slot] = next;
        if (slot === "ancestry") this.#chosen.ancestryBonus = next && traitOf(next);
      });
      return el("button.nimble-card", { type: "button", click }, el("span.nimble-card__title", {}, origin.name));
    };
    const chosen = this.#chosen[slot];
    if (chosen) return card(chosen, undefined);
    const options = ORIGINS.filter((origin) => origin.type === type);
    return el("ul.nimble-document-list", {}, ...options.map((origin) => el("li", {}, card(origin, origin))));
  }

  #statStage(): HTMLElement {
    if (!this.#statsLocked)
      return button(
        "Confirm Stat Assignments",
        this.#on(() => (this.#statsLocked = true)),
      );
    const scores = Object.entries(this.#stats).map(([key, value]) =>
      el(
        "li.nimble-cc-ability-score",
        {},
        el("h4.nimble-heading", {}, labelOf(key)),
        el("div.nimble-cc-ability-score__value", {}, signed(value)),
      ),
    );
    return el("ul.nimble-ability-score-list", {}, ...scores);
  }

  #skillStage(): HTMLElement[] {
    const rows = SKILL_KEYS.map((key) => el("li.nimble-skill", {}, labelOf(key), ...this.#stars(key)));
    const list = el("ul.nimble-skills.nimble-skills--character-creator", {}, ...rows);
    list.classList.toggle("nimble-skills--locked", this.#skillsLocked);
    const spent = Object.values(this.#draft).reduce((sum, points) => sum + points);
    if (this.#skillsLocked || spent !== STARTING_POINTS) return [list];
    return [
      list,
      button(
        "Confirm Skill Points",
        this.#on(() => (this.#skillsLocked = true)),
      ),
    ];
  }

  /** Clicking a lit star puts it out. */
  #stars(key: SkillKey): HTMLElement[] {
    return Array.from({ length: STARTING_POINTS }, (_, index) => {
      const lit = this.#draft[key] > index;
      const click = this.#on(() => (this.#draft[key] = lit ? index : index + 1));
      const label = `${labelOf(key)} ${index + 1}`;
      return el("button.nimble-skill-point-star", { type: "button", "aria-label": label, click }, lit ? "★" : "☆");
    });
  }
}
