import type { ActorPF2e } from "../actors/base";
import { ChatMessage, escapeHTML, fillDefaults, game, Item, type Source, TextEditor } from "../../../core";
import { itemDefaults, PHYSICAL_TYPES } from "../defaults";
import { sluggify } from "../model/text";
import type { RuleSource } from "../rules/base";

export interface ItemSystem {
  slug: string | null;
  description: { value: string };
  traits: { value: string[]; rarity?: string; otherTags?: string[] };
  rules: RuleSource[];
  level?: { value: number };
  frequency?: { max: number; per: string; value?: number };
}

export class ItemPF2e extends Item {
  declare system: ItemSystem;
  declare _stats: { compendiumSource?: string | null };

  override _initializeSource(source: Source): Source {
    fillDefaults(source, { system: itemDefaults(String(source.type)) });
    return super._initializeSource(source);
  }

  override get actor(): ActorPF2e | null {
    return this.parent as ActorPF2e | null;
  }

  get slug(): string | null {
    return this.system.slug;
  }

  get sourceId(): string | null {
    return this._stats.compendiumSource ?? (this.pack ? this.uuid : null);
  }

  get description(): string {
    return this.system.description.value.trim();
  }

  get traits(): Set<string> {
    return new Set(this.system.traits.value);
  }

  get systemFlags(): Record<string, unknown> {
    return (this.flags[game.system.id] ??= {});
  }

  isOfType(...types: string[]): boolean {
    return types.some((type) => (type === "physical" ? PHYSICAL_TYPES.includes(this.type) : type === this.type));
  }

  override getRollData(): { actor: ActorPF2e | null; item: ItemPF2e } {
    return { actor: this.actor, item: this };
  }

  getRollOptions(prefix: string): string[] {
    const slug = this.slug ?? sluggify(this.name);
    const facts = [
      slug,
      `slug:${slug}`,
      `id:${this.id}`,
      `type:${this.type}`,
      `level:${this.system.level?.value ?? 0}`,
    ];
    return [...facts, ...this.system.traits.value.map((trait) => `trait:${trait}`)].map((fact) => `${prefix}:${fact}`);
  }

  /** Whether the item, as it is held, lets one of its rules work. */
  rulesApply(rule: RuleSource): boolean {
    return !rule.ignored;
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    const { frequency } = this.system;
    if (frequency) frequency.value ??= frequency.max;
  }

  prepareActorData?(actor: ActorPF2e): void;

  /** The card keeps the enriched text that it was posted with, and the chat log enriches it once more. */
  async toMessage(): Promise<unknown> {
    const options = { rollData: this.getRollData(), processVisibility: false };
    const description = await TextEditor.implementation.enrichHTML(this.description, options);
    return ChatMessage.create({
      speaker: ChatMessage.getSpeaker({ actor: this.actor }),
      content: `<div class="pf2e chat-card item-card"><header class="card-header"><h3>${escapeHTML(this.name)}</h3></header><section class="card-content">${description}</section></div>`,
      flags: { [game.system.id]: { origin: { uuid: this.uuid, type: this.type, actor: this.actor?.uuid ?? null } } },
    });
  }
}

/** Feats, effects, afflictions and physical items have a level. An action, a Lore or an NPC's Strike has none. */
export class LeveledItem extends ItemPF2e {
  get level(): number {
    return this.system.level?.value ?? 0;
  }
}

export class EffectPF2e extends LeveledItem {
  declare system: ItemSystem & { badge?: { value: number } | null; value?: { value: number | null } };

  get badge(): { value: number | null } | null {
    return this.system.badge ?? this.system.value ?? null;
  }

  override prepareActorData(actor: ActorPF2e): void {
    const slug = (this.slug ?? sluggify(this.name)).replace(/^(?:[a-z]+-)?(?:effect|stance)-/, "");
    actor.rollOptions.all[`self:${this.type}:${slug}`] = true;
  }
}

export class AfflictionPF2e extends LeveledItem {
  declare system: ItemSystem & { save: { type: string; value: number } };

  /** Uses the saved DC as it stands: no modifier reaches it. */
  async rollRecovery(): Promise<void> {
    const { type, value } = this.system.save;
    await this.actor?.getStatistic(type)?.roll({ dc: { value }, extraRollOptions: this.getRollOptions("item") });
  }
}

export class LorePF2e extends ItemPF2e {
  declare system: ItemSystem & { mod: { value: number }; proficient: { value: number } };

  override get slug(): string {
    const slug = sluggify(this.system.slug ?? this.name);
    return /\blore\b/.test(slug) ? slug : `${slug}-lore`;
  }
}

export class MeleePF2e extends ItemPF2e {
  declare system: ItemSystem & {
    action?: string;
    bonus: { value: number };
    range: object | null;
    damageRolls: Record<string, { damage: string; damageType: string }>;
  };
}
