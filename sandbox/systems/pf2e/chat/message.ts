import { ChatMessage, fromUuidSync, game, getProperty, TextEditor } from "../../../core";
import { ActorPF2e } from "../actors/base";
import { ItemPF2e } from "../items/base";

export class ChatMessagePF2e extends ChatMessage {
  get actor(): ActorPF2e | null {
    return this.speakerActor instanceof ActorPF2e ? this.speakerActor : null;
  }

  get item(): ItemPF2e | null {
    const item = fromUuidSync(String(getProperty(this.flags[game.system.id], "origin.uuid")));
    return item instanceof ItemPF2e ? item : null;
  }

  override getRollData(): { actor: ActorPF2e | null; item: ItemPF2e | null } {
    return { actor: this.actor, item: this.item };
  }

  override async renderHTML(): Promise<HTMLElement> {
    this.flavor = await TextEditor.implementation.enrichHTML(String(this._source.flavor), {
      rollData: this.getRollData(),
    });
    return super.renderHTML();
  }
}
