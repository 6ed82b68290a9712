import { PhysicalItemPF2e } from "../items/physical";
import { COINS, Coins, type CoinData, type Denomination } from "../model/coins";
import type { ActorPF2e } from "./base";

const COIN_NAMES = { pp: "Platinum Pieces", gp: "Gold Pieces", sp: "Silver Pieces", cp: "Copper Pieces" };

export function coinSource(coin: Denomination, quantity: number): { name: string; type: string; system: object } {
  return {
    name: COIN_NAMES[coin],
    type: "treasure",
    system: { category: "coin", quantity, price: { value: { [coin]: 1 } } },
  };
}

const total = (items: PhysicalItemPF2e[]): Coins => items.reduce((sum, item) => sum.plus(item.assetValue), new Coins());

export class Inventory {
  readonly contents: PhysicalItemPF2e[];
  readonly #actor: ActorPF2e;

  constructor(actor: ActorPF2e) {
    this.#actor = actor;
    this.contents = actor.items.contents.filter((item) => item instanceof PhysicalItemPF2e);
  }

  [Symbol.iterator](): Iterator<PhysicalItemPF2e> {
    return this.contents.values();
  }

  get coins(): Coins {
    return total(this.contents.filter((item) => item.isCoinage));
  }

  get totalWealth(): Coins {
    return total(this.contents);
  }

  #stacks(coin: Denomination): PhysicalItemPF2e[] {
    return this.contents.filter((item) => item.isCoinage && item.price.value[coin] === 1);
  }

  async addCoins(coins: CoinData): Promise<void> {
    await this.#setCoins(this.coins.plus(coins));
  }

  /** By value, larger coins are broken for change. Resolves to false, changing nothing, when there is too little. */
  async removeCoins(coins: CoinData, { byValue = true } = {}): Promise<boolean> {
    const left = this.coins.plus(new Coins(coins).scale(-1));
    const exact = COINS.every((coin) => left[coin] >= 0);
    if (left.copperValue < 0 || (!exact && !byValue)) return false;
    await this.#setCoins(exact ? left : new Coins(left.copperValue));
    return true;
  }

  async #setCoins(wanted: Coins): Promise<void> {
    const held = this.coins;
    for (const coin of COINS.filter((name) => wanted[name] !== held[name])) {
      const [first, ...others] = this.#stacks(coin);
      for (const stack of others) await stack.delete();
      if (!first) await this.#actor.createEmbeddedDocuments("Item", [coinSource(coin, wanted[coin])]);
      else if (wanted[coin] === 0) await first.delete();
      else await first.update({ "system.quantity": wanted[coin] });
    }
  }
}
