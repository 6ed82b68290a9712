import type { HostActor, Update } from "../foundry/documents";
import { isRecord, type Json } from "../rules/json";
import type { Entry } from "../rules/progression/ledger";

/** Something real that an answer earns: coins, an item, rolled Hit Points. */
export interface Possession {
  /** Tells it from the other possessions of the same entry. */
  readonly key: string;
  /** It is taken back when this entry is undone or replaced. Without one it is given once, for good. */
  readonly entry?: Entry;
  /** A character gets it once, whichever entry earns it. */
  readonly single?: boolean;
  /** For messages. */
  readonly name: string;
  readonly keeper: string;
  /** It goes as soon as the guide stops listing it or the variant is off, and returns with it. */
  readonly temporary?: boolean;
  /** Finds what it needs, or refuses, and writes nothing. It is also tried before the answer is saved. */
  prepare(actor: HostActor): Handover | Promise<Handover>;
}

/**
 * Hands it over, and applies the actor update that `mark` returns: in the same write where that is possible, and
 * otherwise in the order that gives one grant or none after a disconnect. The receipt is what the keeper will need.
 */
export type Handover = (mark: (receipt: Json) => Update) => Promise<unknown>;

export interface Keeper {
  obstacle(actor: HostActor, receipt: Json): "spent" | "moved" | "edited" | undefined;
  /** Takes it back and applies `mark`, an actor update. */
  takeBack(actor: HostActor, receipt: Json, mark: Update): Promise<unknown>;
}

/** Sixteen hexadecimal digits, which make a valid document id. */
function digest(input: string): string {
  let hash = 0xcbf29ce484222325n;
  for (let index = 0; index < input.length; index++) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(input.charCodeAt(index))) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, "0");
}

/** Follows from the entry, so it is fixed before the item exists. An item gets it as its `_id`. */
export function possessionId({ key, entry, single }: Pick<Possession, "key" | "entry" | "single">): string {
  return digest(`${single || !entry ? "" : entry.id}:${key}`);
}

function fingerprint(actor: HostActor, id: string): string | undefined {
  const item = actor.items.get(id);
  const system = (item?._source as { system?: Record<string, unknown> } | undefined)?.system;
  return item && digest(JSON.stringify([item.name, system?.quantity, system?.description]));
}

export const ITEM_KEEPER = "item";

export function itemPossession(
  about: Omit<Possession, "keeper" | "prepare">,
  findSource: () => object | Promise<object>,
): Possession {
  const id = possessionId(about);
  return {
    ...about,
    keeper: ITEM_KEEPER,
    async prepare(actor) {
      const source = await findSource();
      return async (mark) => {
        if (!actor.items.get(id)) {
          await actor.createEmbeddedDocuments("Item", [{ ...source, _id: id }], { keepId: true }).catch((error) => {
            // Another owner's client may have just made the same item.
            if (!actor.items.get(id)) throw error;
          });
        }
        const print = fingerprint(actor, id);
        if (print) await actor.update(mark({ id, print }));
      };
    },
  };
}

const itemId = (receipt: Json): string => String(isRecord(receipt) && receipt.id);

export const itemKeeper: Keeper = {
  obstacle(actor, receipt) {
    const print = fingerprint(actor, itemId(receipt));
    if (!print) return "moved";
    return isRecord(receipt) && receipt.print === print ? undefined : "edited";
  },
  async takeBack(actor, receipt, mark) {
    const id = itemId(receipt);
    if (actor.items.get(id)) await actor.deleteEmbeddedDocuments("Item", [id]);
    await actor.update(mark);
  },
};
