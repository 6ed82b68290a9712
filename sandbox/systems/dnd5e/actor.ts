import { Actor, type Collection, type Data, fillDefaults, game, getProperty, type Source } from "../../core";
import type { Item5e } from "./item";
import { rest, type RestConfig, type RestResult } from "./rest";

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
const COINS = ["pp", "gp", "ep", "sp", "cp"];

interface ActorSystem {
  abilities: Record<(typeof ABILITIES)[number], { value: number; mod: number }>;
  attributes: { prof: number; hp: { value: number; max: number; bonuses: { level: string; overall: string } } };
  details: { level: number; originalClass: string };
  currency: Record<string, number>;
  members: { actor: Actor5e | undefined }[];
  playerCharacters: Actor5e[];
  level: number;
}

const CURRENCY = Object.fromEntries(COINS.map((coin) => [coin, 0]));
const CREATURE = {
  abilities: Object.fromEntries(ABILITIES.map((key) => [key, { value: 10 }])),
  attributes: { hp: { value: 0, max: null, bonuses: { level: "", overall: "" } } },
  details: { originalClass: "" },
  currency: CURRENCY,
};

export class Actor5e extends Actor {
  declare system: ActorSystem;
  declare items: Collection<Item5e>;

  get classes(): Record<string, Item5e> {
    return Object.fromEntries(this.items.filter(({ type }) => type === "class").map((item) => [item.identifier, item]));
  }

  override get itemTypes(): Record<string, Item5e[]> {
    return { class: [], feat: [], loot: [], ...super.itemTypes };
  }

  override _initializeSource(source: Source): Source {
    fillDefaults(source, { system: source.type === "group" ? { members: [], currency: CURRENCY } : CREATURE });
    return super._initializeSource(source);
  }

  override _preUpdate(changes: Data): void {
    for (const coin of COINS) {
      const amount = getProperty(changes, `system.currency.${coin}`) ?? 0;
      if (!Number.isInteger(amount) || Number(amount) < 0)
        throw new Error(`currency.${coin} must be a non-negative integer`);
    }
  }

  override prepareDerivedData(): void {
    if (this.type === "group") return this._prepareGroup();
    const { abilities, attributes, details } = this.system;
    for (const ability of Object.values(abilities)) ability.mod = Math.floor((ability.value - 10) / 2);
    if (this.type !== "character") return;
    const classes = Object.values(this.classes);
    details.level = classes.reduce((total, item) => total + item.system.levels, 0);
    attributes.prof = Math.floor((details.level + 7) / 4);
    const { hp } = attributes;
    const advancements = classes.flatMap((item) => item.advancement.byType.HitPoints ?? []);
    const bonus = Number(hp.bonuses.level) * details.level + Number(hp.bonuses.overall);
    hp.max ??= advancements.reduce(
      (total, advancement) => total + advancement.getAdjustedTotal(abilities.con.mod),
      bonus,
    );
    hp.value = Math.min(hp.value, hp.max);
  }

  _prepareGroup(): void {
    const stored = getProperty(this._source, "system.members") as { actor: string }[];
    const members = stored
      .map(({ actor }) => ({ actor: game.actors.get(actor) as Actor5e | undefined }))
      .filter(({ actor }) => actor);
    const characters = members.flatMap(({ actor }) => (actor?.type === "character" ? actor : []));
    Object.assign(this.system, { members, playerCharacters: characters });
    Object.defineProperty(this.system, "level", {
      configurable: true,
      get: () =>
        Math.round(characters.reduce((total, { system }) => total + system.details.level, 0) / characters.length) || 0,
    });
  }

  longRest(config: Partial<RestConfig> = {}): Promise<RestResult | undefined> {
    return rest(this, { dialog: true, chat: true, ...config, type: "long" });
  }

  shortRest(config: Partial<RestConfig> = {}): Promise<RestResult | undefined> {
    return rest(this, { dialog: true, chat: true, ...config, type: "short" });
  }
}
