import { storedFlag } from "../../foundry/documents";
import { escapeHtml, t } from "../../foundry/i18n";
import { MODULE_ID } from "../../foundry/module";
import { isRecord } from "../../rules/json";
import { refuse } from "../../rules/text";
import { itemKeeper, itemPossession, possessionId, type Keeper, type Possession } from "../possession";
import { tryAdvancement } from "./advancement";
import { asCharacter, managerClass } from "./system";

export const ADVANCED_KEEPER = "advanced";

const described = (plain = ""): object => ({ value: plain && `<p>${escapeHtml(plain)}</p>` });

export function gemSource(gem: { name: string; grade: number }, description?: string): object {
  return {
    name: t("twentySided.gem", { name: gem.name, grade: gem.grade }),
    type: "loot",
    system: { type: { value: "gem" }, quantity: 1, description: described(description) },
    flags: { [MODULE_ID]: { gem: { name: gem.name, grade: gem.grade } } },
  };
}

export function featSource(name: string, description?: string): object {
  return { name, type: "feat", system: { type: { value: "feat" }, description: described(description) } };
}

export function levelNeeded(source: object): number {
  return Number(foundry.utils.getProperty(source, "system.prerequisites.level") ?? 0);
}

function hasAdvancements(source: object): boolean {
  return Object.keys(foundry.utils.getProperty(source, "system.advancement") ?? {}).length > 0;
}

/**
 * An item with choices of its own goes through dnd5e's advancement window, which gives it a new id and may be
 * cancelled. So it is known by a flag, and counts as given only once it is found on the actor.
 */
export function linkedPossession(
  about: Omit<Possession, "keeper" | "prepare">,
  findSource: () => Promise<object>,
): Possession {
  const id = possessionId(about);
  return {
    ...about,
    keeper: ADVANCED_KEEPER,
    async prepare(actor) {
      const source = foundry.utils.mergeObject(await findSource(), { flags: { [MODULE_ID]: { possession: id } } });
      return async (mark) => {
        const held = asCharacter(actor).items.find((item) => storedFlag(item, "possession") === id);
        if (held && held.id !== id) return actor.update(mark({ id: held.id, advanced: true }));
        if (!held && hasAdvancements(source) && (await tryAdvancement(() => managerClass().forNewItem(actor, source))))
          return;
        return (await itemPossession(about, () => source).prepare(actor))(mark);
      };
    },
  };
}

const isAdvanced = (receipt: unknown): receipt is { id: string } => isRecord(receipt) && receipt.advanced === true;

/** Only dnd5e's sheet can reverse what an item's advancements did, so such an item has to be deleted there first. */
export const advancedKeeper: Keeper = {
  obstacle(actor, receipt) {
    if (!isAdvanced(receipt)) return itemKeeper.obstacle(actor, receipt);
    const item = actor.items.get(receipt.id);
    return item && refuse("twentySided.dnd5e.deleteFirst", { name: item.name });
  },
  takeBack: (actor, receipt, mark) =>
    isAdvanced(receipt) ? actor.update(mark) : itemKeeper.takeBack(actor, receipt, mark),
};
