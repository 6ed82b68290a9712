import { config } from "../../../foundry/config";
import { t } from "../../../foundry/i18n";
import { nameKey } from "../../../rules/pf2e/free-archetype/names";
import { halfLevel } from "../../../rules/pf2e/free-archetype/slots";
import { systemFlags } from "../access";
import type { Character, FeatItem, RuleElement } from "../system";

/** The system turns a slot above the level into a working bonus feat. Its own switch for replaced features stops that. */
export function suppressDormantFeats(actor: Character): void {
  const suppress = (item?: Pick<FeatItem, "flags"> & { suppressed?: boolean }): void => {
    // Only feats and actions have the switch.
    if (item?.suppressed !== false) return;
    item.suppressed = true;
    const grants = (systemFlags(item).itemGrants ?? {}) as Record<string, { id: string }>;
    for (const { id } of Object.values(grants)) suppress(actor.items.get(id));
  };
  for (const feat of actor.itemTypes.feat) {
    if (Number(feat.system.location?.split("archetype-")[1]) > actor.level) suppress(feat);
  }
}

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
