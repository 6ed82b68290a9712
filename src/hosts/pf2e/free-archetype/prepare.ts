import { config } from "../../../foundry/config";
import { t } from "../../../foundry/i18n";
import { nameKey } from "../../../rules/pf2e/free-archetype/names";
import { halfLevel } from "../../../rules/pf2e/free-archetype/slots";
import type { Character, RuleElement } from "../system";

/** Each feat of an archetype adds 1 to a flag, which its Resiliency feat reads when Hit Points are worked out. */
export function capScalingFeats(actor: Character): void {
  const { scalingCap, scalingFeats } = config().freeArchetype;
  if (scalingCap === "off") return;
  const cap = halfLevel(actor.level);
  for (const rule of actor.rules as (RuleElement & { value?: unknown })[]) {
    const path = typeof rule.value === "string" && /@actor\.(flags[\w.]+)/.exec(rule.value)?.[1];
    const count = path ? Number(foundry.utils.getProperty(actor, path)) : 0;
    if (!path || !(count > cap)) continue;
    const { slug, name } = rule.item;
    // The plain comparison nearly always settles it, and preparation has little time for spelling.
    if (scalingFeats.includes(name) || scalingFeats.some((feat) => [slug, nameKey(name)].includes(nameKey(feat)))) {
      foundry.utils.setProperty(actor, path, cap);
      rule.label = t("freeArchetype.capped", { name, cap, count });
    }
  }
}
