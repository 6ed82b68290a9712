import DOMPurify from "dompurify";
import { generation } from "../address";
import type { DocumentName } from "../config";
import { fail } from "../failures";
import { game } from "../game";
import { Hooks } from "../hooks";
import type { Data } from "../objects";
import { Roll, type RollJSON } from "../roll";
import { TextEditor } from "../text-editor";
import { escapeHTML, parseElement } from "../utils";
import type { Actor } from "./actor";
import type { Source } from "./data-model";
import { Document } from "./document";
import type { TokenDocument } from "./scene";
import type { User } from "./user";

export interface Speaker {
  scene: string | null;
  token: string | null;
  actor: string | null;
  alias: string;
}

function applyVisibility(data: Data, mode: string): Data {
  const gms = ChatMessage.getWhisperRecipients("GM").map(({ id }) => id);
  if (/^(gm|blind)/.test(mode)) Object.assign(data, { whisper: gms, blind: mode.startsWith("blind") });
  return mode.startsWith("self") ? Object.assign(data, { whisper: [game.userId] }) : data;
}

export class ChatMessage extends Document {
  static override documentName: DocumentName = "ChatMessage";
  static override defaults = {
    type: "base",
    system: {},
    content: "",
    flavor: "",
    speaker: {},
    whisper: [],
    blind: false,
    rolls: [],
  };

  static applyMode = generation >= 14 ? applyVisibility : undefined;

  declare type: string;
  declare system: object;
  declare content: string;
  declare flavor: string;
  declare speaker: Partial<Speaker>;
  declare whisper: string[];
  declare rolls: Roll[];
  declare timestamp: number;

  static applyRollMode(data: Data, mode: string): Data {
    if (generation >= 14) fail("ChatMessage.applyRollMode is deprecated on Foundry 14");
    return applyVisibility(data, mode);
  }

  static getSpeaker({
    actor,
    token,
    alias,
  }: { actor?: Actor | null; token?: TokenDocument | null; alias?: string } = {}): Speaker {
    const speaking = token ?? actor?.token;
    return {
      scene: speaking?.parent?.id ?? null,
      token: speaking?.id ?? null,
      actor: actor?.id ?? speaking?.actorId ?? null,
      alias: alias ?? speaking?.name ?? actor?.name ?? game.user.name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Partial<Speaker>): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    return game.users.filter((user) => (name.toUpperCase() === "GM" ? user.isGM : user.name === name));
  }

  get author(): User | null {
    return game.users.get(String(this._source.author)) ?? null;
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get alias(): string {
    return this.speaker.alias ?? this.author?.name ?? "";
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  override get visible(): boolean {
    return this.whisper.length === 0 || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    return this.visible;
  }

  override _initializeSource(source: Source): Source {
    source.author ??= game.userId;
    source.timestamp ??= performance.timeOrigin + performance.now();
    if (Array.isArray(source.whisper))
      source.whisper = source.whisper.map((user: string | Data) => (typeof user === "string" ? user : user._id));
    return super._initializeSource(source);
  }

  override prepareDerivedData(): void {
    this.rolls = (this._source.rolls as RollJSON[]).map((roll) => Roll.fromData(roll));
  }

  getRollData(): Data {
    return this.speakerActor?.getRollData() ?? {};
  }

  override canUserModify(user: User): boolean {
    return user.isGM || this._source.author === user.id;
  }

  /** Foundry's server strips scripts from a message, but leaves other markup for the reader's browser. */
  async renderHTML(): Promise<HTMLElement> {
    const rolls = await Promise.all(this.rolls.map((roll) => roll.render()));
    const ownContent = this.content.includes("<") || !this.isRoll;
    const content = ownContent
      ? await TextEditor.implementation.enrichHTML(this.content, { rollData: this.getRollData() })
      : rolls.join("");
    const element =
      parseElement(`<li class="chat-message message flexcol${this.whisper.length ? " whisper" : ""}" data-message-id="${this.id}">
      <header class="message-header"><span class="message-sender">${escapeHTML(this.alias)}</span>
        <span class="flavor-text">${DOMPurify.sanitize(this.flavor)}</span></header>
      <div class="message-content">${DOMPurify.sanitize(content)}</div></li>`);
    Hooks.callAll("renderChatMessageHTML", this, element, { message: this.toObject() });
    return element;
  }
}
