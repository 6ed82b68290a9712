const DENOMINATIONS = { pp: 1000, gp: 100, sp: 10, cp: 1 } as const;
export type Denomination = keyof typeof DENOMINATIONS;
export type CoinData = Partial<Record<Denomination | "credits" | "upb", number>>;
export const COINS: Denomination[] = ["pp", "gp", "sp", "cp"];

export class Coins {
  pp: number;
  gp: number;
  sp: number;
  cp: number;

  /** A number is an amount of copper. Credits and UPBs are each worth one silver piece. */
  constructor(data: CoinData | number | null = null) {
    const coins: CoinData =
      typeof data === "number"
        ? { gp: Math.floor(data / 100), sp: Math.floor(data / 10) % 10, cp: data % 10 }
        : (data ?? {});
    this.pp = coins.pp ?? 0;
    this.gp = coins.gp ?? 0;
    this.sp = (coins.sp ?? 0) + (coins.credits ?? 0) + (coins.upb ?? 0);
    this.cp = coins.cp ?? 0;
  }

  static fromString(text: string): Coins {
    const amounts = [...text.replaceAll(",", "").matchAll(/(\d+)\s*([pgsc]p)/g)];
    return amounts.reduce((sum, [, amount, coin = "gp"]) => sum.plus({ [coin]: Number(amount) }), new Coins());
  }

  static fromPrice(price: { value: CoinData; per?: number }, quantity: number): Coins {
    return new Coins(price.value).scale(quantity / (price.per ?? 1));
  }

  get copperValue(): number {
    return COINS.reduce((sum, coin) => sum + this[coin] * DENOMINATIONS[coin], 0);
  }

  get goldValue(): number {
    return this.copperValue / 100;
  }

  plus(data: CoinData): Coins {
    const other = new Coins(data);
    return new Coins(Object.fromEntries(COINS.map((coin) => [coin, this[coin] + other[coin]])));
  }

  scale(factor: number): Coins {
    if (!Number.isInteger(factor)) return new Coins(Math.floor(this.copperValue * factor));
    return new Coins(Object.fromEntries(COINS.map((coin) => [coin, this[coin] * factor])));
  }

  toString(): string {
    const held = COINS.filter((coin) => this[coin] > 0);
    return held.map((coin) => `${this[coin]} ${coin}`).join(", ") || "0 gp";
  }
}
