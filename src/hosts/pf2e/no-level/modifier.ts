import { t } from "../../../foundry/i18n";
import { pf2e } from "../access";
import type { Modifier, ModifierData } from "../system";
import type { AnyActor, ModifierClass } from "./system";

/** One slug for every domain, so that a statistic in two of them loses its level once. */
const SLUG = "levelless";

/** Translated once: the system would look a key up for every copy that it makes of the modifier. */
let label: string | undefined;
let isBuilding = false;
let Uncopied: ModifierClass | undefined;

/**
 * The system copies each modifier for a statistic, again for its check and its DC, and at each reading of that DC,
 * so that each copy can be adjusted by itself. Where nothing adjusts ours the copies would all be alike, and making
 * them is most of what this variant costs, so one serves the whole actor. Later copies, such as a roll's, are real:
 * a user can switch those off.
 */
function uncopied(data: ModifierData): Modifier {
  Uncopied ??= class extends (pf2e().Modifier as ModifierClass) {
    override clone(changes?: Partial<ModifierData>, options?: object): Modifier {
      // Domains matter only to modifiers of damage.
      const isAlike = !changes || Object.keys(changes).join() === "domains";
      return isBuilding && isAlike ? this : super.clone(changes, options);
    }
  };
  return new Uncopied(data);
}

function canBeAdjusted({ synthetics }: AnyActor): boolean {
  return Object.values(synthetics.modifierAdjustments).some((list) => list?.some(({ slug }) => !slug || slug === SLUG));
}

/** Puts a modifier of minus `level` on each of these domains. Call before the actor builds its statistics. */
export function subtract(actor: AnyActor, domains: string[], level: number): void {
  if (!level) return;
  const data: ModifierData = { slug: SLUG, label: (label ??= t("noLevel.name")), modifier: -level, type: "untyped" };
  let shared: Modifier | false | undefined;
  const create = (): Modifier => {
    // Rule elements have registered their adjustments by the time that the first statistic asks.
    shared ??= !canBeAdjusted(actor) && uncopied(data);
    return isBuilding && shared ? shared : new (pf2e().Modifier)(data);
  };
  for (const domain of domains) (actor.synthetics.modifiers[domain] ??= []).push(create);
}

/** Runs the system's building of a stat block's statistics, which is the only time that our modifier is not copied. */
export function whileBuilding(build: () => unknown): unknown {
  isBuilding = true;
  try {
    return build();
  } finally {
    isBuilding = false;
  }
}
