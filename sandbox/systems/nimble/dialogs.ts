import { ApplicationV2, CONFIG, DialogV2, type Document, game, ui } from "../../core";
import type { PreparedCharacter } from "./actor";
import { STARTING_HP } from "./config";
import { CreationForm, type CreationResult } from "./creation-form";
import { afterEvent, button, el } from "./dom";
import { ORIGINS } from "./origins";
import { getRollFormula, type RollAnswer, type RollRequest } from "./rolls";

/** Like the system's Svelte windows, it draws its contents once and ignores later renders. */
abstract class SvelteApplication extends ApplicationV2 {
  static override DEFAULT_OPTIONS = { classes: ["nimble-sheet"], position: { width: 600, top: 48 } };

  protected abstract mount(): HTMLElement[];

  override async _renderHTML(): Promise<null> {
    return null;
  }

  override _replaceHTML(_result: unknown, content: HTMLElement): void {
    if (content.childElementCount === 0) content.append(...this.mount());
  }
}

abstract class AnsweredDialog<Answer> extends SvelteApplication {
  protected resolve!: (answer: Answer | null) => void;
  readonly promise = new Promise<Answer | null>((resolve) => (this.resolve = resolve));

  override close(): Promise<this> {
    this.resolve(null);
    return super.close();
  }
}

const openDialogs = new Map<string, ApplicationV2>();
export const openDialog = (uniqueId: string): ApplicationV2 | undefined => openDialogs.get(uniqueId);

export class GenericDialog<Answer = unknown> extends AnsweredDialog<Answer> {
  readonly #uniqueId: string;

  constructor(
    title: string,
    readonly component: (document: PreparedCharacter, dialog: GenericDialog<Answer>) => HTMLElement[],
    readonly data: { document: PreparedCharacter },
    { uniqueId }: { uniqueId: string },
  ) {
    super({ uniqueId, window: { title } });
    this.#uniqueId = uniqueId;
    openDialogs.set(uniqueId, this);
  }

  protected mount(): HTMLElement[] {
    return this.component(this.data.document, this);
  }

  override async submit(answer?: unknown): Promise<void> {
    this.resolve(answer as Answer);
    await this.close();
  }

  override close(): Promise<this> {
    openDialogs.delete(this.#uniqueId);
    return super.close();
  }
}

export class CheckRollDialog extends AnsweredDialog<RollAnswer> {
  constructor(
    readonly actor: PreparedCharacter,
    title: string,
    readonly data: RollRequest,
  ) {
    super({ window: { title } });
  }

  /** The formula is worked out again only when the roll mode moves. */
  protected mount(): HTMLElement[] {
    const request = { ...this.data };
    const formula = el("div.nimble-roll-formula", {}, getRollFormula(this.actor, request));
    const input = afterEvent(
      () => (request.rollMode = slider.valueAsNumber),
      () => (formula.textContent = getRollFormula(this.actor, request)),
    );
    const attributes = { type: "range", min: "-6", max: "6", value: String(request.rollMode), input };
    const slider = el("input", attributes) as HTMLInputElement;
    const hidden = el("input", { type: "checkbox" }) as HTMLInputElement;
    const roll = button("Roll", () =>
      this.submitRoll({
        rollMode: request.rollMode,
        rollFormula: formula.textContent,
        visibilityMode: hidden.checked ? "blindroll" : "publicroll",
      }),
    );
    const controls = [el("label.nimble-field", {}, "Disadvantage to advantage", slider)];
    if (game.user.isGM) controls.push(el("label.nimble-field", {}, "Hide roll", hidden));
    return [el("article.nimble-sheet__body", {}, ...controls, formula), el("footer.nimble-sheet__footer", {}, roll)];
  }

  submitRoll(answer: RollAnswer): Promise<this> {
    this.resolve(answer);
    return this.close();
  }
}

export class CharacterCreationDialog extends SvelteApplication {
  constructor() {
    super({ window: { title: "Character Creation Helper" } });
  }

  protected mount(): HTMLElement[] {
    return new CreationForm(this.id, async (result, complete) => {
      if (!result.name.trim()) return ui.notifications.warn("The character needs a name.");
      const question = { window: { title: "Incomplete Character" }, content: "<p>Some steps are unfinished.</p>" };
      if (complete || (await DialogV2.confirm(question))) await this.submitCharacterCreation(result);
    }).nodes;
  }

  async prepareAncestryOptions(): Promise<Record<"core" | "exotic", Document[]>> {
    return { core: this.#originsOf("ancestry"), exotic: [] };
  }

  async prepareAncestryBonusOptions(): Promise<Document[]> {
    return this.#originsOf("ancestryBonus");
  }

  #originsOf(type: string): Document[] {
    return ORIGINS.filter((origin) => origin.type === type).map(({ _stats, ...source }) => {
      const pack = _stats.compendiumSource.split(".").slice(1, 3).join(".");
      return new CONFIG.Item.documentClass(source, { pack });
    });
  }

  /** A blank actor comes first, then its items, then its numbers. What is returned is the dialog. */
  async submitCharacterCreation({ name, origins, abilityScores, skills }: CreationResult): Promise<this> {
    const actor = await CONFIG.Actor.documentClass.create({ name, type: "character" }, { renderSheet: true });
    await actor?.createEmbeddedDocuments(
      "Item",
      Object.values(origins).filter((origin) => origin !== undefined),
    );
    const { name: className, system: { hitDieSize = 0 } = {} } = origins.characterClass ?? {};
    const levels = className ? [className.toLowerCase()] : [];
    if (className) {
      await actor?.update({
        "system.classData": { startingClass: levels[0], levels },
        "system.attributes": {
          hp: { value: STARTING_HP[hitDieSize] },
          hitDice: { [hitDieSize]: { current: 1, origin: levels } },
        },
      });
    }
    await actor?.update({ system: { abilities: abilityScores, skills } });
    return this.close();
  }
}
