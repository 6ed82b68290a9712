import { levelChanged } from "../../level-change";
import { owedChoices, standingsOf } from "../../standing";
import type { Hero } from "../system";

/** For a level set without our step, as by a macro or a dropped class. Only an owed choice is worth a window. */
export async function promptIfOwed(hero: Hero, from: number): Promise<void> {
  if (owedChoices(await standingsOf(hero)).length > 0) await levelChanged(hero, from);
}
