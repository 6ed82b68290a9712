import { convertNumber, type Reduction } from "../../../rules/pf2e/no-level/convert";
import { pf2eConfig } from "../access";
import { subtract } from "./modifier";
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

/** No modifier reaches a DC that is kept as a plain number, and nor does the system's elite or weak adjustment. */
const plainDc = (printed: number, reduction: Reduction): number => convertNumber(printed, "dc", reduction).value;

function reduceNpc(npc: StatBlockNpc, reduction: Reduction): string[] {
  const { level } = reduction;
  const skills = npc._source.system.skills ?? {};
  const listed = Object.keys(skills).filter((slug) => typeof skills[slug]?.base === "number");
  const { attributes, spellcasting } = npc.system;
  if (spellcasting?.rituals?.dc) spellcasting.rituals.dc = plainDc(spellcasting.rituals.dc, reduction);

  // A stored 0 means that none is printed. No domain picks out one entry, so its level is put in to come off again.
  for (const { system } of npc.itemTypes.spellcastingEntry) {
    system.spelldc.value ||= level;
    system.spelldc.dc ||= level;
  }
  for (const rule of npc.rules as Rule[]) {
    // An adjustment can put another such bonus in its place.
    const setsBonus = rule.key === "FlatModifier" || /grade|override/.test(rule.mode ?? "");
    const skill = setsBonus && [rule.selectors ?? rule.selector].flat()[0]?.replace(/-dc$/, "");
    if (skill && Number(rule.value) >= WHOLE_SKILL && skill in pf2eConfig().skills && !listed.includes(skill)) {
      rule.value = Number(rule.value) - level;
    }
    // The system's own class DC has no level in it; one that a rule writes over it has.
    if (rule.path === "system.attributes.classDC.value" && rule.value === attributes.classDC.value) {
      attributes.classDC.value = plainDc(attributes.classDC.value, reduction);
    }
  }
  return [...NPC_DOMAINS, ...listed];
}

/** Takes level out of an NPC, hazard or vehicle. Runs before the actor builds its statistics. */
export function reduceStatBlock(actor: AnyActor): void {
  const reduction = reductionOf(actor);
  if (!reduction) return;
  let domains = ["ac"];
  if (actor.type === "npc") {
    domains = reduceNpc(actor as StatBlockNpc, reduction);
  } else if (actor.type === "hazard") {
    // An AC or Stealth of 0 or null is one that the hazard does not have.
    const { attributes } = (actor as StatBlockHazard)._source.system;
    domains = (["ac", "stealth"] as const).filter((name) => attributes[name].value);
  } else {
    const { collisionDC } = (actor as Vehicle).system.attributes;
    if (collisionDC?.value) collisionDC.value = plainDc(collisionDC.value, reduction);
  }
  subtract(actor, [...SHARED_DOMAINS, ...domains], reduction.level);
}
