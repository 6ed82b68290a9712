import { ChatMessage, game } from "../../core";
import type { NimbleCharacter } from "./character";
import type { SkillKey } from "./config";

const DC = 12;
const STRINGS = "NIMBLE.ui.heroicActions.assess.askQuestion";

export const ASSESS_STRINGS = {
  askQuestion: { chatTitle: "Assess", success: "{name} may ask a question.", failure: "{name} learns nothing." },
};

/** The system judges by the total alone: it knows no natural 1 or 20. */
export async function assess(hero: NimbleCharacter, skillKey: SkillKey): Promise<void> {
  const { roll } = await hero.rollSkillCheck(skillKey);
  if (!roll) return;
  const isSuccess = Number(roll.total) >= DC;
  const system = {
    actorName: hero.name,
    skillKey,
    dc: DC,
    isSuccess,
    optionTitle: game.i18n.localize(`${STRINGS}.chatTitle`),
    resultMessage: game.i18n.format(`${STRINGS}.${isSuccess ? "success" : "failure"}`, { name: hero.name }),
    targetName: null,
  };
  await ChatMessage.create({ type: "assessAction", rolls: [roll.toJSON()], system });
}
