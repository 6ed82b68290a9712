import { Check, type CheckRoll } from "../chat/check";
import { EQUIVALENT_WEAPONS, type Attribute } from "../config";
import { ChatMessage, escapeHTML, Roll } from "../../../core";
import type { ItemPF2e, MeleePF2e } from "../items/base";
import { FIST_ID, syntheticWeapon, type WeaponPF2e } from "../items/weapon";
import { baseModifier, CheckModifier, Modifier, StatisticModifier } from "../model/modifier";
import { Predicate } from "../model/predicate";
import { attributeModifier, proficiencyModifier, Statistic } from "../model/statistic";
import { extractModifiers, extractNotes, withAdjustments } from "../model/synthetics";
import { signed, sluggify } from "../model/text";
import { ItemAlteration } from "../rules/strikes";
import type { ActorPF2e } from "./base";
import { AutomaticBonusProgression } from "./bonus-progression";
import type { CharacterPF2e } from "./character";

type DamagePart = [formula: string, type: string];

interface StrikeData {
  domains: string[];
  modifiers: Modifier[];
  options: Set<string>;
  damage: () => DamagePart[];
}

export class Strike extends StatisticModifier {
  readonly type: string = "strike";
  readonly label: string;
  readonly domains: string[];
  readonly variants: {
    label: string;
    penalty: number;
    roll: (parameters?: { options?: string[] }) => Promise<CheckRoll | null>;
  }[];
  /** Area fire has a DC in place of an attack roll. */
  statistic?: Statistic;
  readonly #data: StrikeData;

  constructor(
    actor: ActorPF2e,
    readonly item: ItemPF2e,
    data: StrikeData,
  ) {
    super(item.slug ?? sluggify(item.name), data.modifiers, data.options);
    this.#data = data;
    this.label = item.name;
    this.domains = data.domains;
    const step = item.traits.has("agile") ? -4 : -5;
    this.variants = [0, step, 2 * step].map((penalty) => ({
      penalty,
      label: penalty ? `${signed(this.totalModifier + penalty)} (MAP ${penalty})` : signed(this.totalModifier),
      roll: ({ options: extra = [] } = {}) => {
        const options = new Set([...data.options, ...extra]);
        const penalties = penalty ? [new Modifier({ label: "Multiple Attack Penalty", modifier: penalty })] : [];
        const notes = extractNotes(actor.synthetics, data.domains);
        const context = {
          actor,
          item,
          options,
          notes,
          type: "attack-roll",
          domains: data.domains,
          title: `Strike: ${item.name}`,
        };
        return Check.roll(new CheckModifier(this.slug, this, penalties, options), context);
      },
    }));
  }

  roll(parameters?: { options?: string[] }): Promise<CheckRoll | null> | undefined {
    return this.variants[0]?.roll(parameters);
  }

  get damageFormula(): string {
    return this.#data
      .damage()
      .map((part) => part.join(" "))
      .join(" + ");
  }

  async damage({ getFormula = false } = {}): Promise<unknown> {
    if (getFormula) return this.damageFormula;
    const roll = await new Roll(
      this.#data
        .damage()
        .map(([formula]) => formula)
        .join(" + "),
    ).evaluate();
    const flavor = `<h4 class="action">Damage: ${escapeHTML(this.label)}</h4>${escapeHTML(this.damageFormula)}`;
    return roll.toMessage({ flavor, speaker: ChatMessage.getSpeaker({ actor: this.item.actor }) });
  }
}

function attackDomains(item: ItemPF2e, ranged: boolean, attribute: Attribute): string[] {
  const kinds = ["strike", ranged ? "ranged" : "melee", item.traits.has("unarmed") ? "unarmed" : "weapon"];
  const own = [item.id, item.slug ?? sluggify(item.name), attribute].map((name) => `${name}-attack`);
  return [
    ...kinds.map((kind) => `${kind}-attack-roll`),
    ...own,
    `${attribute}-based`,
    "attack-roll",
    "attack",
    "check",
    "all",
  ];
}

function weaponRank({ system }: CharacterPF2e, weapon: WeaponPF2e): number {
  const { attacks } = system.proficiencies;
  const { category, group, baseItem } = weapon.system;
  const base = EQUIVALENT_WEAPONS[baseItem ?? ""] ?? baseItem;
  const options = weapon.getRollOptions("item");
  const named = [category, `weapon-group-${group}`, `weapon-base-${base}`].map((key) => attacks[key]);
  const defined = Object.values(attacks).filter(
    (entry) => entry?.definition && Predicate.test(entry.definition, options),
  );
  return Math.max(...[...named, ...defined].map((entry) => (entry?.sameAs ? attacks[entry.sameAs] : entry)?.rank ?? 0));
}

function potencyModifiers(actor: CharacterPF2e, weapon: WeaponPF2e, domains: string[]): Modifier[] {
  const bombBonus =
    weapon.system.group === "bomb" && !AutomaticBonusProgression.isEnabled(actor) ? weapon.system.bonus.value : 0;
  const own = { label: "Potency Rune", bonus: Math.max(weapon.system.runes.potency, bombBonus), type: "item" };
  const offered = [own, ...domains.flatMap((domain) => actor.synthetics.weaponPotency[domain] ?? [])];
  const { label, bonus, type } = offered.reduce((best, next) => (next.bonus > best.bonus ? next : best));
  const slug = type === "potency" ? "attack-potency" : "weapon-potency";
  return bonus > 0 ? [new Modifier({ slug, label, modifier: bonus, type })] : [];
}

const RUNE_DAMAGE: Record<string, string> = { corrosive: "acid", flaming: "fire", frost: "cold", shock: "electricity" };

function weaponDamage(actor: ActorPF2e, weapon: WeaponPF2e, options: Set<string>): DamagePart[] {
  const { damage, runes, category } = weapon.system;
  const kinds = [
    "strike",
    category === "unarmed" ? "unarmed" : "weapon",
    weapon.id,
    weapon.slug ?? sluggify(weapon.name),
  ];
  const domains = ["damage", ...kinds.map((kind) => `${kind}-damage`)];
  const addsStrength = actor.type === "character" && !weapon.isRanged && !weapon.systemFlags.battleForm;
  const modifiers = [
    ...(addsStrength ? [attributeModifier(actor, "str")] : []),
    ...extractModifiers(actor.synthetics, domains, { resolvables: { weapon } }),
  ];
  const bonus = new StatisticModifier("damage", modifiers, options).totalModifier + (damage.modifier ?? 0);
  const formula = `${damage.dice}${damage.die ?? ""}${bonus ? ` ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}` : ""}`;
  const fromRunes = runes.property.flatMap((rune): DamagePart[] =>
    RUNE_DAMAGE[rune] ? [["1d6", RUNE_DAMAGE[rune]]] : [],
  );
  return [[formula, damage.damageType], ...fromRunes];
}

export function characterStrike(
  actor: CharacterPF2e,
  weapon: WeaponPF2e,
  edit = (modifiers: Modifier[]) => modifiers,
): Strike {
  const { str, dex } = actor.system.abilities;
  const attribute = weapon.isRanged || (weapon.traits.has("finesse") && dex.mod > str.mod) ? "dex" : "str";
  const domains = attackDomains(weapon, weapon.isRanged, attribute);
  const rank = weaponRank(actor, weapon);
  const ranks = [`item:proficiency:rank:${rank}`, ...(rank === 0 ? ["proficiency:untrained"] : [])];
  const options = new Set([...actor.getRollOptions(domains), ...weapon.getRollOptions("item"), ...ranks]);
  const own = [
    attributeModifier(actor, attribute),
    proficiencyModifier(actor, rank),
    ...potencyModifiers(actor, weapon, domains),
  ];
  const modifiers = edit([
    ...withAdjustments(actor.synthetics, domains, own),
    ...extractModifiers(actor.synthetics, domains),
  ]);
  return new Strike(actor, weapon, { domains, modifiers, options, damage: () => weaponDamage(actor, weapon, options) });
}

const syntheticWeapons = (actor: ActorPF2e): WeaponPF2e[] =>
  Object.values(actor.synthetics.strikes).map((create) => create());

export function characterStrikes(actor: CharacterPF2e): Strike[] {
  const fromRules = syntheticWeapons(actor);
  if (!fromRules.some(({ id }) => id === FIST_ID)) {
    fromRules.push(syntheticWeapon(actor, { id: FIST_ID, slug: "basic-unarmed", name: "Unarmed Attack" }));
  }
  for (const rule of actor.rules.filter((candidate) => candidate instanceof ItemAlteration)) {
    for (const weapon of fromRules) rule.alterWeapon(weapon);
  }
  const carried = actor.itemTypes.weapon.filter((weapon) => !weapon.isHandwraps);
  return [...carried, ...fromRules].map((weapon) => characterStrike(actor, weapon));
}

function storedStrike(
  actor: ActorPF2e,
  item: ItemPF2e,
  bonus: number,
  ranged: boolean,
  damage: () => DamagePart[],
): Strike {
  const domains = attackDomains(item, ranged, ranged ? "dex" : "str");
  const options = new Set([...actor.getRollOptions(domains), ...item.getRollOptions("item")]);
  const modifiers = [
    ...withAdjustments(actor.synthetics, domains, [baseModifier(bonus)]),
    ...extractModifiers(actor.synthetics, domains),
  ];
  return new Strike(actor, item, { domains, modifiers, options, damage });
}

function meleeAttack(actor: ActorPF2e, item: MeleePF2e): Strike {
  const { action = "strike", bonus, range, damageRolls } = item.system;
  const damage = () => Object.values(damageRolls).map((roll): DamagePart => [roll.damage, roll.damageType]);
  const strike = storedStrike(actor, item, bonus.value, Boolean(range), damage);
  if (action === "strike") return strike;
  const statistic = new Statistic(actor, {
    slug: action,
    label: item.name,
    domains: ["all"],
    modifiers: [baseModifier(bonus.value)],
  });
  return Object.assign(strike, { type: action, statistic });
}

/** The attacks of an NPC or hazard: its melee items, then those that rules make. */
export function storedStrikes(actor: ActorPF2e): Strike[] {
  const fromRules = syntheticWeapons(actor).map((weapon) => {
    const bonus = Number(weapon.systemFlags.fixedAttack ?? Math.round(1.5 * actor.level + 7));
    return storedStrike(actor, weapon, bonus, weapon.isRanged, () => weaponDamage(actor, weapon, new Set(["damage"])));
  });
  return [...actor.itemTypes.melee.map((item) => meleeAttack(actor, item)), ...fromRules];
}
