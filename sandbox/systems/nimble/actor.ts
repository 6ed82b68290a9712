import { Actor, type Collection, fillDefaults, game, Hooks, type Source } from "../../core";
import { byKey, SKILL_KEYS, STARTING_HP, STAT_KEYS, statOf } from "./config";
import type { NimbleBaseItem } from "./item";
import type { Rule } from "./rules";
import { characterDefaults, type CharacterData } from "./schema";

export class NimbleBaseActor extends Actor {
  declare items: Collection<NimbleBaseItem>;
  declare initialized: boolean;
  declare rules: Rule<NimbleBaseItem>[];
  // These two exist only after the first preparation, which runs inside the parent's constructor.
  tags = new Set<string>();
  readonly #self = this;

  /** Throws during the first preparation, and on a proxy of the actor. */
  get reactive(): this {
    return this.#self;
  }

  /** What tells a Svelte view to redraw. `reset()`, `render()` and updates with `diff: false` do not. */
  subscribe(redraw: () => void): () => void {
    const listeners = ["updateActor", "createItem", "updateItem", "deleteItem"].map((hook) => {
      const id = Hooks.on(hook, (changed: Actor | NimbleBaseItem, _changes: object, options?: { diff?: boolean }) => {
        if (options?.diff !== false && [changed.id, changed.parent?.id].includes(this.id)) queueMicrotask(redraw);
      });
      return () => Hooks.off(hook, id);
    });
    return () => listeners.forEach((stop) => stop());
  }

  override _initialize(options?: { prepare?: boolean }): void {
    this.initialized = false;
    super._initialize(options);
  }

  override prepareData(): void {
    if (this.initialized) return game._documentsReady ? this.reset() : undefined;
    this.initialized = true;
    super.prepareData();
    this.applyRules("afterPrepareData");
  }

  override prepareBaseData(): void {
    this.tags = new Set();
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.rules = this.prepareRules();
  }

  prepareRules(): Rule<NimbleBaseItem>[] {
    const rules = this.items.contents.flatMap((item) => [...item.rules.values()]);
    return rules.filter((rule) => !rule.disabled).sort((a, b) => a.priority - b.priority);
  }

  override prepareDerivedData(): void {
    this.applyRules("prePrepareData");
  }

  applyRules(step: "prePrepareData" | "afterPrepareData"): void {
    if (this instanceof PreparedCharacter) for (const rule of this.rules) rule[step](this);
  }
}

/** A character's data. `NimbleCharacter` adds what a player can do. */
export class PreparedCharacter extends NimbleBaseActor {
  declare system: CharacterData;
  declare levels: { character: number };

  get ancestry(): NimbleBaseItem | undefined {
    return this.items.find((item) => item.type === "ancestry");
  }

  get ancestryBonus(): NimbleBaseItem | undefined {
    return this.items.find((item) => item.type === "ancestryBonus");
  }

  get background(): NimbleBaseItem | undefined {
    return this.items.find((item) => item.type === "background");
  }

  get classes(): Record<string, NimbleBaseItem> {
    return Object.fromEntries(this.items.filter(({ type }) => type === "class").map((item) => [item.identifier, item]));
  }

  override _initializeSource(source: Source): Source {
    fillDefaults(source, { system: characterDefaults() });
    return super._initializeSource(source);
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.levels = { character: this.system.classData.levels.length };
  }

  override prepareDerivedData(): void {
    const { hp, initiative } = this.system.attributes;
    const heroClass = Object.values(this.classes)[0]?.system;
    if (heroClass) {
      hp.max = heroClass.hpData.reduce((sum, gain) => sum + gain, (STARTING_HP[heroClass.hitDieSize] ?? 0) + hp.bonus);
    }
    this._prepareAbilitySaveAndSkillModifiers();
    this.tags.add("armor:unarmored");
    if (hp.value >= hp.max) this.tags.add("self:fullHp");
    super.prepareDerivedData();
    this._prepareAbilitySaveAndSkillModifiers();
    Object.assign(initiative, { mod: this.system.abilities.dexterity.mod, defaultRollMode: 0 });
  }

  _prepareAbilitySaveAndSkillModifiers(): void {
    const { abilities, skills } = this.system;
    const increases = Object.values(this.classes).flatMap(({ system }) =>
      Object.entries(system.abilityScoreData).flatMap(([level, { value }]) =>
        Number(level) <= system.classLevel ? String(value).split(",") : [],
      ),
    );
    for (const key of STAT_KEYS) {
      const stat = abilities[key];
      stat.mod = stat.baseValue + stat.bonus + increases.filter((raised) => raised === key).length;
    }
    for (const key of SKILL_KEYS) {
      const skill = skills[key];
      skill.mod = abilities[statOf(key)].mod + skill.points + skill.bonus;
      skill.defaultRollMode = 0;
    }
  }

  override getRollData(): Record<string, unknown> {
    const { abilities, skills } = this.system;
    return {
      ...this.system,
      ...byKey(STAT_KEYS, (key) => abilities[key].mod),
      ...byKey(SKILL_KEYS, (key) => skills[key].mod),
      level: this.levels.character,
    };
  }
}
