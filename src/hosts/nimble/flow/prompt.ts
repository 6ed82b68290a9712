import { levelChanged } from "../../level-change";
import { owedChoices, standingsOf } from "../../standing";
import { isHero, type Hero } from "../system";

const levelling = new WeakSet<Hero>();

export const levelOf = (hero: Hero): number => hero._source.system.classData.levels.length;

export const isHeld = (hero: Hero): boolean => levelling.has(hero);

/** Keeps our dialog shut while one of the system's own is changing the hero's level. */
export function holdPrompt(hero: Hero): () => void {
  levelling.add(hero);
  return () => levelling.delete(hero);
}

/** For a level set some other way, as by a macro or a dropped class. Only an owed choice is worth a window. */
export async function promptUnlessHeld(hero: Hero): Promise<void> {
  if (isHero(hero) && !isHeld(hero)) await promptIfOwed(hero);
}

export async function promptIfOwed(hero: Hero): Promise<void> {
  if (owedChoices(await standingsOf(hero)).length > 0) await levelChanged(hero, levelOf(hero) - 1);
}
