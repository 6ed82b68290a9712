/** Importing this file puts tiers into Nimble's skill formulas. */
import { notifyError } from "../../../foundry/notify";
import { features } from "../interface";
import { HERO_PROTOTYPE, type Hero } from "../system";
import { judgeAssess } from "./assess";
import { offerChoices } from "./dialog";
import type { RollOptions } from "./roller";
import { checkModifiers, checkParts, requireOffered, type Modifier, type RollChoice } from "./terms";

interface ModifierManager {
  readonly actor: Hero;
  readonly rollData: RollChoice & { readonly type: string; readonly skillKey?: string };
}

/** The system drops unknown options when it skips its dialog, so they wait here for the length of that call. */
let held: RollChoice | undefined;

function holdChoice(
  _hero: Hero,
  next: (...args: unknown[]) => unknown,
  ...args: [string, number, RollOptions?]
): unknown {
  held = args[2];
  try {
    return next(...args);
  } finally {
    held = undefined;
  }
}

/** A macro that asks for something the table has not switched on gets the usual roll, and is told why. */
function allowed(hero: Hero, choice: RollChoice): RollChoice {
  try {
    requireOffered(hero, choice);
    return choice;
  } catch (refusal) {
    notifyError(refusal);
    return {};
  }
}

/** The skill's own number is always the first entry; a situational bonus follows it. */
function nameTheTerms({ actor, rollData }: ModifierManager, next: () => Modifier[]): Modifier[] {
  const modifiers = next();
  const [own, ...others] = modifiers;
  if (rollData.type !== "skillCheck" || !rollData.skillKey || typeof own?.value !== "number") return modifiers;
  const shares = checkParts(actor, rollData.skillKey, allowed(actor, held ?? rollData), own.value);
  return shares ? [...checkModifiers(shares), ...others] : modifiers;
}

features.rolls.around("game.nimble.managers.ModifierManager.prototype.getModifiers", nameTheTerms);
features.rolls.around(`${HERO_PROTOTYPE}.getDefaultSkillCheckData`, holdChoice);
features.rolls.on("renderCheckRollDialog", offerChoices);
features.rolls.on("preCreateChatMessage", judgeAssess);
