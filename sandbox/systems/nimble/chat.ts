import type { ChatMessage } from "../../core";
import { labelOf } from "./config";
import { el } from "./dom";

interface CardData {
  actorName: string;
  skillKey?: string;
  dc?: number;
  resultMessage?: string;
}

/** The system draws its own card in place of core's header and content, and ignores `flavor`. */
export function drawCard(message: ChatMessage, element: HTMLElement): void {
  if (!["skillCheck", "assessAction", "levelUpSummary"].includes(message.type)) return;
  const { actorName, skillKey, dc, resultMessage } = message.system as unknown as CardData;
  const label = skillKey ? `${labelOf(skillKey)} Check` : "Level Up: Hit Points";
  const rolls = message.rolls.map(({ total, formula }) => {
    const details = el("div.nimble-roll-formula");
    // As in the system's tooltip, a term's label is read as markup.
    details.innerHTML = formula;
    return el("div.roll", {}, el("div.roll__total", {}, String(total)), el("span.roll__label", {}, label), details);
  });
  if (resultMessage) rolls.push(el("p", {}, `DC ${dc}: ${resultMessage}`));
  element.classList.add("nimble-chat-card");
  element.replaceChildren(el("header", {}, actorName), el("article.nimble-chat-card__body", {}, ...rolls));
}
