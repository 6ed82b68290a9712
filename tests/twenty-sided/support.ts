import { call, dismissRules } from "../shared/support";
import { joinTable, openTable, settle } from "../support";

export { call };

/** Each system's samples: two characters of the first player, and one of the second. */
export const CAST = {
  plain: ["Wren Tallow", "Osric Vane", "Ilka Marsh"],
  dnd5e: ["Bram Holloway", "Sable Quill", "Tamsin Reed"],
};

export const configure = (page, twentySided) => call(page, "configure", { twentySided });
export const setUp = (page, name, entry) => call(page, "twentySided.setCharacter", `@${name}`, entry);
export const choose = (page, name, id, value) => call(page, "choose", `@${name}`, `twentySided.${id}`, value);
export const stateOf = async (page, name) => (await call(page, "progress", `@${name}`)).state.twentySided;
export const partyState = (page) => page.evaluate(() => game.modules.get("variant-progression").api.party.state);
export const chat = (page) => page.locator(".chat-log .chat-message").allInnerTexts();
export const itemNames = (page, name) =>
  page.evaluate(
    (name) =>
      game.actors
        .getName(name)
        .items.filter(({ type }) => type !== "class")
        .map((item) => item.name),
    name,
  );

export const createItem = (page, system, name) =>
  page.evaluate(async (data) => (await Item.create(data)).uuid, { name, type: system === "plain" ? "item" : "feat" });

export async function owed(page, name) {
  const pending = await call(page, "pending", `@${name}`);
  return pending.filter(({ optional }) => !optional).map(({ id }) => id.replace("twentySided.", ""));
}

export async function offered(page, name, id) {
  const choice = (await call(page, "pending", `@${name}`)).find((candidate) => candidate.id === `twentySided.${id}`);
  return choice.options.filter(({ disabled }) => !disabled).map(({ value }) => value);
}

export async function roll(page, name, id, ...faces) {
  await page.evaluate((faces) => sandbox.fixDice(faces), faces);
  await choose(page, name, id, "roll");
}

/** Plays as a macro would: the first enabled option, or the wanted one where it is offered. */
export function play(page, name, wanted?, most = 200) {
  return page.evaluate(
    async ([name, wanted, most]) => {
      const { api } = game.modules.get("variant-progression");
      const actor = game.actors.getName(name);
      for (let step = 0; step < most; step++) {
        const choice = (await api.pending(actor)).find(({ optional }) => !optional);
        if (!choice) return;
        const open = choice.options.filter(({ disabled }) => !disabled);
        await api.choose(actor, choice.id, (open.find(({ value }) => value === wanted) ?? open[0]).value);
      }
    },
    [name, wanted, most],
  );
}

/** Sets a Level as the table would: in the module on `plain`, and on the class item in dnd5e, with a 4 for each new Hit Die. */
export async function setLevel(page, system, name, level) {
  if (system === "plain") return setUp(page, name, { level });
  await page.evaluate(
    async ([name, level]) => {
      const [item] = Object.values(game.actors.getName(name).classes);
      const [{ id, value }] = item.advancement.byType.HitPoints;
      const rolls = Object.fromEntries(Array.from({ length: level }, (_, index) => [index + 1, value[index + 1] ?? 4]));
      for (const lost of Object.keys(value).filter((key) => key > level)) {
        Object.assign(rolls, game.release.generation > 13 ? { [lost]: _del } : { [`-=${lost}`]: null });
      }
      await item.updateAdvancement(id, { value: rolls });
      await item.update({ "system.levels": level }, { isAdvancement: true });
    },
    [name, level],
  );
}

/** Resolves once dnd5e has taken the character down to this Level. */
export async function systemLevelFalls(page, name, level) {
  await page.waitForFunction(
    ([name, level]) => game.actors.getName(name).system.details.level === level,
    [name, level],
  );
  await settle(page);
}

/** A table with the variant on, whose first sample is a Warrior with a d10 and `level` Levels behind them. */
export async function tableWith(system, level, entry = {}, config = {}, foundry = undefined) {
  const page = await openTable({ system, ...(foundry && { foundry }) });
  const [hero] = CAST[system];
  await configure(page, { state: "on", ...config });
  await setLevel(page, system, hero, level);
  await setUp(page, hero, { mainClass: "Warrior", hitDie: 10, playedLevels: level, ...entry });
  await call(page, "party.add", `@${hero}`);
  return { page, hero };
}

export async function joinAsPlayer(page) {
  const player = await joinTable(page, { user: "player" });
  await dismissRules(player);
  await settle(page, player);
  return player;
}
