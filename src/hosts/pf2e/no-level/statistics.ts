import { t } from "../../../foundry/i18n";
import { pf2eConfig, pushModifier } from "../access";
import { reductionOf } from "./reduction";
import type { AnyActor, Rule, StatBlockHazard, StatBlockNpc, Vehicle } from "./system";

/*
 * The domain `all` will not do: it misses a hazard's saves, and would lower skills that a creature does not list,
 * which hold no level. Initiative and the DCs of saves and skills follow from their statistics.
 */
const SHARED_DOMAINS = ["saving-throw", "strike-attack-roll", "area-fire-dc", "auto-fire-dc"];
const NPC_DOMAINS = ["ac", "perception", "lore-skill-check", "spell-attack-dc"];
/** From here up, a creature's bonus to a skill that it does not list stands for the whole skill. */
const WHOLE_SKILL = 7;

/** Translated once: the system would look a key up for every copy that it makes of the modifier. */
let label: string | undefined;

/** One slug for every domain, so that a statistic in two of them loses its level once. */
export function subtract(actor: AnyActor, domains: string[], level: number): void {
  label ??= t("noLevel.name");
  if (level) pushModifier(actor, domains, { slug: "levelless", label, modifier: -level, type: "untyped" });
}

function reduceNpc(npc: StatBlockNpc, level: number, plainChange: number): string[] {
  const skills = npc._source.system.skills ?? {};
  const listed = Object.keys(skills).filter((slug) => typeof skills[slug]?.base === "number");
  const { attributes, spellcasting } = npc.system;
  if (spellcasting?.rituals?.dc) spellcasting.rituals.dc += plainChange;

  // A stored 0 means that none is printed. No domain picks out one entry, so its level is put in to come off again.
  for (const { system } of npc.itemTypes.spellcastingEntry) {
    system.spelldc.value ||= level;
    system.spelldc.dc ||= level;
  }
  for (const rule of npc.rules as Rule[]) {
    const skill = rule.key === "FlatModifier" && [rule.selector].flat()[0]?.replace(/-dc$/, "");
    if (skill && Number(rule.value) >= WHOLE_SKILL && skill in pf2eConfig().skills && !listed.includes(skill)) {
      rule.value = Number(rule.value) - level;
    }
    // The system's own class DC has no level in it; one that a rule writes over it has.
    if (rule.path === "system.attributes.classDC.value" && rule.value === attributes.classDC.value) {
      attributes.classDC.value += plainChange;
    }
  }
  return [...NPC_DOMAINS, ...listed];
}

/** Takes level out of an NPC, hazard or vehicle. Runs before the actor builds its statistics. */
export function reduceStatBlock(actor: AnyActor): void {
  const reduction = reductionOf(actor);
  if (!reduction) return;
  const { level } = reduction;
  // A plain number gets no elite or weak adjustment from the system.
  const plainChange = reduction.adjustment - level;
  let domains = ["ac"];
  if (actor.type === "npc") {
    domains = reduceNpc(actor as StatBlockNpc, level, plainChange);
  } else if (actor.type === "hazard") {
    // An AC or Stealth of 0 or null is one that the hazard does not have.
    const { attributes } = (actor as StatBlockHazard)._source.system;
    domains = (["ac", "stealth"] as const).filter((name) => attributes[name].value);
  } else {
    const { collisionDC } = (actor as Vehicle).system.attributes;
    if (collisionDC?.value) collisionDC.value += plainChange;
  }
  subtract(actor, [...SHARED_DOMAINS, ...domains], level);
}
