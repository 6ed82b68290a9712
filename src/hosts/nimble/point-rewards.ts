import type { TiersState } from "../../rules/nimble/progression";
import { sum } from "../../rules/numbers";
import { namesOf } from "./facts";
import type { Hero } from "./system";

/** The boon's compendium id and identifier. It has no rule: its text tells the player to add a skill point. */
const SKILLED = ["Hf8lKcgJLG8OXgxj", "skilled"];

/** The name of a boon whose skill point no adjustment by the GM has yet made up for. */
export function unmetPointReward(hero: Hero, { flat, rewards }: TiersState): string | undefined {
  const boons = hero._source.items.filter(
    (item) => item.type === "boon" && namesOf(item).some((name) => SKILLED.includes(name)),
  );
  const flatBonuses = Object.entries(flat).map(([skill, amount = 0]) => (skill ? Math.max(amount, 0) : 0));
  return boons[rewards + sum(flatBonuses)]?.name;
}
