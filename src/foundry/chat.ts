import type { HostActor } from "./documents";
import { renderTemplate } from "./module";

export interface Card {
  readonly title: string;
  /** The message's id, where it has to be found again. */
  readonly id?: string;
  /** Plain text, one list item each. */
  readonly lines?: readonly string[];
  readonly actor?: HostActor;
  readonly rolls?: readonly Roll[];
  /** User ids. No roll mode is passed, since v13 and v14 name and store them differently. */
  readonly whisper?: readonly string[];
}

export async function postCard({ title, id, lines, actor, rolls = [], whisper = [] }: Card): Promise<void> {
  const message = {
    _id: id,
    content: await renderTemplate("chat-card", { title, lines }),
    speaker: ChatMessage.getSpeaker({ actor: actor as unknown as Actor.Implementation }),
    rolls: [...rolls],
    whisper: [...whisper],
  };
  await ChatMessage.create(message, { keepId: !!id });
}
