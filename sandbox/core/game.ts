import { address, generation, USER_IDS } from "./address";
import { Collection } from "./collection";
import type { DocumentName } from "./config";
import type { Actor, Item } from "./documents/actor";
import type { ChatMessage } from "./documents/chat-message";
import type { Combat } from "./documents/combat";
import type { Document } from "./documents/document";
import type { Folder, JournalEntry, Macro } from "./documents/journal";
import type { RollTable } from "./documents/roll-table";
import type { Scene, TokenDocument } from "./documents/scene";
import type { Setting } from "./documents/setting";
import type { User } from "./documents/user";
import { i18n } from "./i18n";
import type { Data } from "./objects";
import type { CompendiumCollection } from "./packs";
import { settings } from "./settings";

class WorldCollection<T extends Document> extends Collection<T> {
  /** Source data that is fit to be created in the world, and that remembers where it came from. */
  fromCompendium(document: Document, { keepId = false } = {}): Data {
    const source: Data = { ...document.toObject(), folder: null, sort: 0, ownership: { default: 0 } };
    if (document.pack) source._stats = { compendiumSource: document.uuid };
    if (!keepId) source._id = null;
    return source;
  }
}

class Actors extends WorldCollection<Actor> {
  /** The synthetic actors of the viewed scene only. */
  get tokens(): Record<string, Actor | null> {
    const unlinked = game.scenes.viewed?.tokens.filter((token) => !token.actorLink) ?? [];
    return Object.fromEntries(unlinked.map((token) => [token.id, token.actor]));
  }
}

class Users extends WorldCollection<User> {
  get activeGM(): User | null {
    return this.filter((user) => user.active && user.isGM).sort((a, b) => a.id.localeCompare(b.id))[0] ?? null;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }
}

class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get viewed(): Scene | undefined {
    return this.get(canvas.viewedId) ?? this.active;
  }

  get current(): Scene | undefined {
    return this.viewed;
  }
}

class Combats extends WorldCollection<Combat> {
  get active(): Combat | undefined {
    return this.find((combat) => combat.active) ?? this.contents.at(-1);
  }

  get viewed(): Combat | null {
    return this.active ?? null;
  }
}

export interface Package {
  id: string;
  title: string;
  version: string;
  active: boolean;
}

const build = generation >= 14 ? 366 : 351;

export const game = {
  ready: false,
  _documentsReady: false,
  version: `${generation}.${build}`,
  release: { generation, build, version: `${generation}.${build}` },
  system: { id: address.system as string, title: "", version: "" },
  world: { id: address.world, title: address.world },
  userId: USER_IDS[address.user] as string,
  modules: new Collection<Package>(),
  packs: new Collection<CompendiumCollection>(),
  actors: new Actors(),
  combats: new Combats(),
  folders: new WorldCollection<Folder>(),
  items: new WorldCollection<Item>(),
  journal: new WorldCollection<JournalEntry>(),
  macros: new WorldCollection<Macro>(),
  messages: new WorldCollection<ChatMessage>(),
  scenes: new Scenes(),
  tables: new WorldCollection<RollTable>(),
  users: new Users(),
  clipboard: { copyPlainText: (text: string): Promise<void> => navigator.clipboard.writeText(text) },

  get settings(): typeof settings {
    return settings;
  },

  get i18n(): typeof i18n {
    return i18n;
  },

  /** The types of each document, which here are those that the system's language file names, or else `character`. */
  get documentTypes(): Record<string, string[]> {
    const named = Object.entries({ Actor: { character: "" }, Item: {}, ...(i18n.translations.TYPES as object) });
    return Object.fromEntries(named.map(([name, types]) => [name, ["base", ...Object.keys(types)]]));
  },

  get user(): User {
    const user = this.users.get(this.userId);
    if (!user) throw new Error("game.user does not exist before the world's documents are built");
    return user;
  },

  get combat(): Combat | null {
    return this.combats.viewed;
  },

  time: {
    get worldTime(): number {
      return Number(settings.get("core", "time"));
    },
    calendar: { days: { hoursPerDay: 24, minutesPerHour: 60, secondsPerMinute: 60 } },
    advance(seconds: number): Promise<unknown> {
      return this.set(this.worldTime + seconds);
    },
    set(time: number): Promise<unknown> {
      return settings.set("core", "time", time);
    },
  },
};

export const storedSettings = new WorldCollection<Setting>();

export const worldCollections: Partial<Record<DocumentName, Collection<Document>>> = {
  Setting: storedSettings,
  User: game.users,
  Folder: game.folders,
  Actor: game.actors,
  Item: game.items,
  Scene: game.scenes,
  Combat: game.combats,
  JournalEntry: game.journal,
  Macro: game.macros,
  RollTable: game.tables,
  ChatMessage: game.messages,
};

type Token = TokenDocument["object"];

export const canvas = {
  ready: true,
  viewedId: null as string | null,

  get scene(): Scene | null {
    return game.scenes.viewed ?? null;
  },

  tokens: {
    get placeables(): Token[] {
      return game.scenes.viewed?.tokens.map((token) => token.object) ?? [];
    },
    get controlled(): Token[] {
      return this.placeables.filter((token) => token.controlled);
    },
    get(id: string): Token | undefined {
      return this.placeables.find((token) => token.id === id);
    },
    releaseAll(): void {
      for (const token of this.controlled) token.release();
    },
  },
};
