import { address, generation, USER_IDS } from "./address";
import { CONFIG, CONST, type DocumentName } from "./config";
import type { Source } from "./documents";
import { game, storedSettings, worldCollections } from "./game";
import { Hooks } from "./hooks";
import { type Data, expandObject } from "./objects";
import { settings } from "./settings";
import type { StoredRecord } from "./store";
import type { Samples } from "./system";
import { randomID } from "./utils";

const { GAMEMASTER, PLAYER } = CONST.USER_ROLES;

function complete(name: DocumentName, data: object): StoredRecord {
  const source = { _id: randomID(), flags: {}, ...expandObject(data) } as Source;
  // An embedded document needs its id before it is stored, or each tab would make up its own.
  for (const field of ["items", "pages", "combatants"])
    for (const child of (source[field] ?? []) as Source[]) child._id ??= randomID();
  return { name, source };
}

function stage(actors: Source[], fighting: string[]): StoredRecord[] {
  const tokens = actors
    .filter(({ type }) => type !== "party" && type !== "group")
    .map(({ _id, name, type }) => ({
      _id: randomID(),
      name,
      actorId: _id,
      actorLink: type === "character",
      disposition: type === "character" ? 1 : -1,
    }));
  const scene = complete("Scene", { name: "Crossroads", active: true, tokens });
  const sceneId = scene.source._id;
  const combatants = tokens
    .filter(({ actorId }) => fighting.includes(actorId ?? ""))
    .map(({ _id, actorId }) => ({ tokenId: _id, actorId, sceneId }));
  return combatants.length > 0 ? [scene, complete("Combat", { active: true, scene: sceneId, combatants })] : [scene];
}

/** What a new world holds: its four users and, in the default world, the system's samples. */
export function seedWorld(samples: () => Samples): StoredRecord[] {
  const { Actor = [], combatants = [], ...others } = address.world === "default" ? samples() : {};
  const owned = { ownership: { default: 0, [USER_IDS.player]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } };
  const actors = Actor.map((data, sort) =>
    complete("Actor", { sort, ...((data as Data).type === "character" && owned), ...data }),
  );
  const sources = actors.map(({ source }) => source);
  const characterOf = (id: string): string | null =>
    sources.find(({ ownership }) => (ownership as Data | undefined)?.[id] === 3)?._id ?? null;
  const users = [
    { _id: USER_IDS.gm, name: "Gamemaster", role: GAMEMASTER },
    { _id: USER_IDS.gm2, name: "Second GM", role: GAMEMASTER },
    { _id: USER_IDS.player, name: "Player", role: PLAYER, character: characterOf(USER_IDS.player) },
    { _id: USER_IDS.player2, name: "Second Player", role: PLAYER, character: characterOf(USER_IDS.player2) },
  ];
  return [
    ...users.map((user) => complete("User", user)),
    ...actors,
    ...Object.entries(others).flatMap(([name, list]) => list.map((data) => complete(name as DocumentName, data))),
    ...(actors.length > 0 ? stage(sources, combatants) : []),
  ];
}

function build({ name, source }: StoredRecord): void {
  const document = new CONFIG[name].documentClass(source, { adopt: true });
  worldCollections[name]?.set(document.id, document);
}

/** Stored settings can be read during `init`, before any other document exists. */
export function loadSettings(records: StoredRecord[]): void {
  records.filter(({ name }) => name === "Setting").forEach(build);
  let time = Number(storedSettings.find(({ key }) => key === "core.time")?.value ?? 0);
  settings.register("core", "time", {
    scope: "world",
    type: Number,
    default: 0,
    onChange(now: number, options, userId) {
      const delta = now - time;
      time = now;
      Hooks.callAll("updateWorldTime", now, delta, options, userId);
    },
  });
  settings.register("core", "permissions", { scope: "world", type: Object, default: { QUERY_USER: [PLAYER] } });
  if (generation >= 14) settings.register("core", "messageMode", { scope: "client", type: String, default: "public" });
  else settings.register("core", "rollMode", { scope: "client", type: String, default: "publicroll" });
}

/** Builds every document, and only then prepares them. */
export function loadDocuments(records: StoredRecord[]): void {
  const order = ({ source }: StoredRecord): number => Number(source.timestamp ?? source.sort ?? 0);
  records
    .filter(({ name }) => name !== "Setting")
    .sort((a, b) => order(a) - order(b))
    .forEach(build);
  game._documentsReady = true;
  for (const collection of Object.values(worldCollections))
    collection.forEach((document) => document._safePrepareData());
}
