import { listen } from "../../../foundry/hooks";
import { t } from "../../../foundry/i18n";
import { sameJson } from "../../../rules/json";
import type { EmbeddedChoices } from "../../port";
import { features, levelling } from "../interface";
import { conceal, keepUp, whenClosed, type SystemWindow } from "../page";
import { isHero, type Hero } from "../system";
import { previewHero, readSketch, stageSelector, type OriginLists, type Sketch } from "./creation-preview";
import { promptIfOwed } from "./prompt";
import { embedTiers, mayGoOn, saveOrAskAgain, tierStep, whenSwitchedOff } from "./tier-step";

const SKILL_STAGE = "6";
const POINTS_DEMANDED = 4;

interface CreationDialog extends SystemWindow, OriginLists {
  submitCharacterCreation(results: { skills?: object }): Promise<unknown>;
}

const taken = new WeakSet<CreationDialog>();

/** Tier choices inside the system's creation wizard. */
class CreationStep {
  #choices: EmbeddedChoices | undefined;
  #sketch: Sketch | undefined;
  #drawn: Promise<unknown> = Promise.resolve();
  #starred = false;
  #creating = false;
  #ours: ReturnType<typeof tierStep> | undefined;

  constructor(
    private readonly dialog: CreationDialog,
    private readonly stage: HTMLElement | null,
  ) {
    if (!stage) return;
    this.#ours = tierStep(t("nimbleFlow.creation"));
    stage.after(this.#ours.section);
    conceal(stage);
    keepUp(dialog, () => this.#follow(stage), { attributeFilter: ["class"] });
    whenSwitchedOff(dialog, () => this.#standDown());
    whenClosed(dialog, () => this.#creating || this.#choices?.destroy());
  }

  /** The stage lists the skills once the stats are assigned, which is also when tiers can be chosen. */
  #follow(stage: HTMLElement): void {
    const list = stage.querySelector("ul.nimble-skills");
    if (this.#ours) conceal(this.#ours.container, !list);
    if (!list || !this.#ours) return;
    if (list.classList.contains("nimble-skills--locked")) this.#starred = false;
    else this.#passStage(stage);
    const sketch = readSketch(this.dialog);
    if (this.#sketch && sameJson(sketch, this.#sketch)) return;
    this.#sketch = sketch;
    this.#drawn = this.#drawn.then(() => this.#draw(sketch)).catch((error) => this.#standDown(error));
  }

  /** The later stages stay shut until four points are placed and confirmed. They are never stored. */
  #passStage(stage: HTMLElement): void {
    const confirm = stage.querySelector<HTMLElement>(":scope > button.nimble-button");
    if (confirm) return confirm.click();
    // Stars toggle, so one is clicked only once.
    if (this.#starred) return;
    this.#starred = true;
    const star = stage.querySelectorAll<HTMLElement>("button.nimble-skill-point-star")[POINTS_DEMANDED - 1];
    if (star) return star.click();
    features.creation.anchor(stage, "button.nimble-skill-point-star");
    this.#standDown();
  }

  async #draw(sketch: Sketch): Promise<void> {
    const hero = await previewHero(this.dialog, sketch, t("nimbleFlow.newHero"));
    if (!this.#ours || !this.dialog.rendered) return;
    if (this.#choices) return this.#choices.refresh(hero);
    const { section, container } = this.#ours;
    this.#choices = await embedTiers(this.dialog, container, hero);
    section.scrollIntoView({ block: "start" });
  }

  /** Gives the system its own step back. */
  #standDown(error?: unknown): void {
    if (error) features.creation.fail(error);
    this.#ours?.section.remove();
    this.#choices?.destroy();
    this.#ours = this.#choices = undefined;
    if (this.stage) conceal(this.stage, false);
  }

  /** The system returns its dialog rather than the actor, so the actor is caught as it is created. */
  async create(results: { skills?: object }, submit: CreationDialog["submitCharacterCreation"]): Promise<unknown> {
    if (this.#creating || !(await mayGoOn(this.#choices))) return undefined;
    this.#creating = true;
    let created: Hero | undefined;
    const stop = listen("createActor", (actor: Hero, _options: object, userId: string) => {
      if (userId === game.user.id && isHero(actor)) levelling.add((created ??= actor));
    });
    try {
      const result = await submit(this.#ours ? { ...results, skills: {} } : results);
      if (created) await (this.#choices ? saveOrAskAgain(this.#choices, created) : promptIfOwed(created, 0));
      return result;
    } finally {
      stop();
      if (created) levelling.delete(created);
      this.#creating = false;
      if (!this.dialog.rendered) this.#choices?.destroy();
    }
  }
}

export function takeOverCreation(dialog: CreationDialog): void {
  if (taken.has(dialog) || !dialog.rendered) return;
  taken.add(dialog);
  const submit = dialog.submitCharacterCreation.bind(dialog);
  const step = new CreationStep(dialog, features.creation.anchor(dialog.element, stageSelector(dialog, SKILL_STAGE)));
  dialog.submitCharacterCreation = (results) => step.create(results, submit);
}
