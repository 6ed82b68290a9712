import type { ActorPF2e } from "../actors/base";
import { Check, type CheckContext, type CheckRoll } from "../chat/check";
import { ATTRIBUTE_NAMES, RANK_NAMES, type Attribute } from "../config";
import { cache } from "../settings";
import { CheckModifier, Modifier, StatisticModifier } from "./modifier";
import { extractModifiers, extractNotes, withAdjustments } from "./synthetics";
import { label } from "./text";

interface SideData {
  type?: string;
  domains?: string[];
  modifiers?: Modifier[];
}

export interface StatisticData {
  slug: string;
  label: string;
  attribute?: Attribute | null;
  rank?: number;
  proficient?: boolean;
  lore?: boolean;
  domains?: string[];
  modifiers?: Modifier[];
  rollOptions?: string[];
  check?: SideData;
  dc?: SideData;
  filter?: (modifier: Modifier) => boolean;
}

export interface RollParameters {
  dc?: number | CheckContext["dc"];
  extraRollOptions?: string[];
  modifiers?: Modifier[];
  label?: string;
  createMessage?: boolean;
  callback?: Parameters<typeof Check.roll>[3];
}

export function proficiencyModifier(actor: ActorPF2e, rank: number): Modifier {
  const { enabled, modifiers } = cache.variants.pwol;
  const value = enabled ? (modifiers[rank] ?? 0) : rank > 0 ? rank * 2 + actor.level : 0;
  return new Modifier({ slug: "proficiency", label: RANK_NAMES[rank] ?? "", modifier: value, type: "proficiency" });
}

export function attributeModifier(actor: ActorPF2e, attribute: Attribute, cap = Infinity): Modifier {
  const modifier = Math.min(actor.system.abilities?.[attribute].mod ?? 0, cap);
  return new Modifier({
    slug: attribute,
    label: ATTRIBUTE_NAMES[attribute],
    modifier,
    type: "ability",
    ability: attribute,
  });
}

/** The check or the DC of a statistic: the shared modifiers, and those of its own domains. */
class Side {
  readonly domains: string[];
  protected readonly total: StatisticModifier;

  constructor(
    readonly parent: Statistic,
    ownDomains: string[],
    ownModifiers: Modifier[] = [],
  ) {
    const { synthetics } = parent.actor;
    this.domains = [...new Set([...parent.domains, ...ownDomains])];
    const extra = extractModifiers(
      synthetics,
      ownDomains.filter((domain) => !parent.domains.includes(domain)),
    );
    const modifiers = [...parent.modifiers, ...ownModifiers, ...extra].map((modifier) => modifier.clone());
    const kept = withAdjustments(synthetics, this.domains, modifiers).filter(parent.data.filter ?? Boolean);
    this.total = new StatisticModifier(parent.slug, kept, parent.createRollOptions(this.domains));
  }

  get modifiers(): Modifier[] {
    return this.total.modifiers;
  }

  get breakdown(): string {
    return this.total.breakdown;
  }
}

class StatisticCheck extends Side {
  get mod(): number {
    return this.total.totalModifier;
  }

  get type(): string {
    return this.parent.data.check?.type ?? "check";
  }

  roll({ dc, extraRollOptions = [], modifiers, callback, ...rest }: RollParameters = {}): Promise<CheckRoll | null> {
    const { actor, slug } = this.parent;
    const options = new Set([...this.parent.createRollOptions(this.domains), ...extraRollOptions]);
    const context: CheckContext = {
      actor,
      options,
      type: this.type,
      domains: this.domains,
      notes: extractNotes(actor.synthetics, this.domains),
      title: rest.label ?? this.parent.label,
      createMessage: rest.createMessage,
      dc: typeof dc === "number" ? { value: dc } : dc,
    };
    return Check.roll(new CheckModifier(slug, this, modifiers, options), context, null, callback);
  }
}

class StatisticDC extends Side {
  get value(): number {
    return 10 + this.total.totalModifier;
  }

  override get breakdown(): string {
    return ["10", super.breakdown].filter(Boolean).join(", ");
  }
}

export class Statistic {
  readonly slug: string;
  readonly label: string;
  readonly attribute: Attribute | null;
  readonly rank: number | null;
  readonly proficient: boolean;
  readonly lore: boolean;
  readonly domains: string[];
  readonly modifiers: Modifier[];
  readonly #actor: ActorPF2e;
  #check?: StatisticCheck;
  #dc?: StatisticDC;

  /** Shared modifiers are collected now; those of the check or the DC alone, when it is first read. */
  constructor(
    actor: ActorPF2e,
    readonly data: StatisticData,
  ) {
    this.#actor = actor;
    this.slug = data.slug;
    this.label = label(data.label);
    this.attribute = data.attribute ?? null;
    this.rank = data.rank ?? null;
    this.proficient = data.proficient ?? data.rank !== 0;
    this.lore = data.lore ?? false;
    this.domains = [...new Set([...(data.domains ?? []), ...(this.attribute ? [`${this.attribute}-based`] : [])])];

    const given = (data.modifiers ?? []).map((modifier) => modifier.clone());
    if (actor.type === "character") {
      const capped = given.some(({ type, ability }) => type === "ability" && ability === this.attribute);
      if (data.rank !== undefined) given.unshift(proficiencyModifier(actor, data.rank));
      if (this.attribute && !capped) given.unshift(attributeModifier(actor, this.attribute));
    }
    const all = [
      ...withAdjustments(actor.synthetics, this.domains, given),
      ...extractModifiers(actor.synthetics, this.domains),
    ];
    const kept = all.filter(data.filter ?? Boolean);
    this.modifiers = new StatisticModifier(this.slug, kept, this.createRollOptions(this.domains)).modifiers;
  }

  get actor(): ActorPF2e {
    return this.#actor;
  }

  get check(): StatisticCheck {
    const { type, domains = [], modifiers } = this.data.check ?? {};
    const own = type === "attack-roll" ? ["attack", "attack-roll", `${this.slug}-attack-roll`] : [`${this.slug}-check`];
    return (this.#check ??= new StatisticCheck(this, ["check", ...own, ...domains], modifiers));
  }

  get dc(): StatisticDC {
    return (this.#dc ??= new StatisticDC(this, this.data.dc?.domains ?? [`${this.slug}-dc`], this.data.dc?.modifiers));
  }

  get mod(): number {
    return this.check.mod;
  }

  createRollOptions(domains: string[]): Set<string> {
    const rank =
      this.rank === null ? [] : [`proficiency:${this.rank}`, `proficiency:${RANK_NAMES[this.rank]?.toLowerCase()}`];
    return new Set([...this.actor.getRollOptions(domains), ...(this.data.rollOptions ?? []), ...rank]);
  }

  extend(changes: Partial<StatisticData>): Statistic {
    const join = (base: SideData = {}, more: SideData = {}): SideData => ({
      type: more.type ?? base.type,
      domains: (base.domains ?? more.domains) && [...(base.domains ?? []), ...(more.domains ?? [])],
      modifiers: [...(base.modifiers ?? []), ...(more.modifiers ?? [])],
    });
    const { domains, modifiers } = join(this.data, changes);
    const [check, dc] = [join(this.data.check, changes.check), join(this.data.dc, changes.dc)];
    return new Statistic(this.actor, { ...this.data, ...changes, domains, modifiers, check, dc });
  }

  roll(parameters?: RollParameters): Promise<CheckRoll | null> {
    return this.check.roll(parameters);
  }

  /** The plain copy that the system keeps in `actor.system`. Reading it fixes both sides. */
  getTraceData(value: "mod" | "dc" = "mod"): TraceData {
    const side = value === "mod" ? this.check : this.dc;
    return {
      slug: this.slug,
      label: this.label,
      value: value === "mod" ? this.mod : this.dc.value,
      totalModifier: value === "mod" ? this.mod : this.dc.value - 10,
      dc: this.dc.value,
      breakdown: side.breakdown,
      modifiers: side.modifiers.map((modifier) => modifier.toObject()),
    };
  }
}

export interface TraceData {
  slug: string;
  label: string;
  value: number;
  totalModifier: number;
  dc: number;
  breakdown: string;
  modifiers: object[];
}
