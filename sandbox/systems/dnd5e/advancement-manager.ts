import {
  ApplicationV2,
  deepClone,
  deletion,
  escapeHTML,
  expandObject,
  type FormDataExtended,
  Hooks,
  randomID,
  type RenderOptions,
  Roll,
} from "../../core";
import type { Actor5e } from "./actor";
import { type Advancement, type HitPointChoice, type Item5e, MAX_LEVEL } from "./item";

interface Step {
  type: "forward" | "reverse";
  item: Item5e;
  /** The class level that the step gains or loses. A feat's steps have none. */
  level?: number;
  advancement?: Advancement;
}

const TAG = { isAdvancement: true };

/** Edits a clone, and at the end writes all of it over the actor, whatever has happened to the actor meanwhile. */
export class AdvancementManager extends ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    classes: ["dnd5e2", "advancement"],
    tag: "form",
    position: { width: 400 },
    window: { title: "Advancement", contentClasses: ["standard-form"] },
    form: {
      closeOnSubmit: true,
      handler(this: AdvancementManager, _event: Event, _form: HTMLFormElement, { object }: FormDataExtended) {
        return this.#complete(expandObject(object));
      },
    },
  };

  readonly clone: Actor5e;
  steps: Step[] = [];

  constructor(readonly actor: Actor5e) {
    super();
    this.clone = actor.clone({}, { keepId: true });
  }

  static forLevelChange(actor: Actor5e, classId: string, delta: number): AdvancementManager {
    const manager = new this(actor);
    const item = manager.clone.items.get(classId);
    if (!item) return manager;
    const advancement = item.advancement.byType.HitPoints?.[0];
    const length =
      delta > 0 ? Math.min(delta, MAX_LEVEL - actor.system.details.level) : Math.min(-delta, item.system.levels - 1);
    manager.steps = Array.from({ length }, (_, index) =>
      delta > 0
        ? { type: "forward", item, advancement, level: item.system.levels + index + 1 }
        : { type: "reverse", item, advancement, level: item.system.levels - index },
    );
    return manager;
  }

  /** The new item gets a fresh id, whatever `itemData` asks for. */
  static forNewItem(actor: Actor5e, itemData: object): AdvancementManager {
    const manager = new this(actor);
    const _id = randomID();
    manager.clone.updateSource({ items: [{ ...deepClone(itemData), _id }] });
    const item = manager.clone.items.get(_id);
    if (item)
      manager.steps = Object.values(item.advancement.byId).map((advancement) => ({
        type: "forward",
        item,
        advancement,
      }));
    return manager;
  }

  /** Losing levels asks nothing, so it completes without a window. */
  override async render(options?: boolean | RenderOptions): Promise<this> {
    if (!Hooks.call("dnd5e.preAdvancementManagerRender", this)) return this;
    if (this.steps.some(({ type }) => type === "forward")) return super.render(options);
    await this.#complete({});
    return this;
  }

  override async _renderHTML(): Promise<string> {
    const rows = this.steps.map(({ item, level, advancement }) => {
      const name = escapeHTML(item.name);
      if (!level) return `<p>${name}: ${escapeHTML(advancement?.data.type)}</p>`;
      if (!advancement) return `<p>Gain ${name} level ${level}.</p>`;
      return `<div class="form-group"><label for="${this.id}-${level}">${name} ${level} hit points</label><div class="form-fields">
        <select id="${this.id}-${level}" name="${level}"><option value="avg">Take the average</option><option value="roll">Roll</option></select></div></div>`;
    });
    return `<div class="standard-form scrollable">${rows.join("")}</div><footer class="form-footer"><button type="submit">Complete</button></footer>`;
  }

  override _replaceHTML(html: string, content: HTMLElement): void {
    content.innerHTML = html;
  }

  async #applyLevel({ type, item, advancement }: Step, level: number, answer: unknown): Promise<void> {
    const before = this.clone.system.attributes.hp;
    const path = `system.advancement.${advancement?.id}.value`;
    if (advancement && type === "reverse") item.updateSource(deletion(path, String(level)));
    else if (advancement) {
      const choice: HitPointChoice =
        answer === "roll" ? ((await new Roll(`1d${advancement.hitDieValue}`).evaluate()).total ?? 1) : "avg";
      item.updateSource({ [`${path}.${level}`]: choice });
    }
    item.updateSource({ "system.levels": type === "reverse" ? level - 1 : level });
    this.clone.reset();
    this.clone.updateSource({
      "system.attributes.hp.value": before.value + this.clone.system.attributes.hp.max - before.max,
    });
  }

  async #complete(answers: Record<string, unknown>): Promise<void> {
    const { actor, clone } = this;
    for (const step of this.steps) {
      if (step.level) await this.#applyLevel(step, step.level, answers[step.level]);
      for (const [key, increase] of Object.entries(step.advancement?.data.configuration?.fixed ?? {})) {
        clone.updateSource({
          [`system.abilities.${key}.value`]: Reflect.get(clone.system.abilities, key).value + increase,
        });
      }
    }
    const updates = clone.toObject();
    delete updates.items;
    const items = clone.items.map((item) => item.toObject());
    const toCreate = items.filter(({ _id }) => !actor.items.get(_id));
    const toUpdate = items.filter(({ _id }) => actor.items.get(_id));
    const toDelete = [...actor.items.keys()].filter((id) => !clone.items.has(id));
    if (!Hooks.call("dnd5e.preAdvancementManagerComplete", this, updates, toCreate, toUpdate, toDelete)) return;
    await Promise.all([
      actor.update(updates, TAG),
      actor.createEmbeddedDocuments("Item", toCreate, { ...TAG, keepId: true }),
      actor.updateEmbeddedDocuments("Item", toUpdate, { ...TAG, diff: false, recursive: false }),
      actor.deleteEmbeddedDocuments("Item", toDelete, TAG),
    ]);
    Hooks.callAll("dnd5e.advancementManagerComplete", this);
  }
}
