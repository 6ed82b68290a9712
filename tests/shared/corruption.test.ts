import * as fc from "fast-check";
import { expect, it } from "vitest";
import { describeBrowser, openTable, reloadTable, settle } from "../support";
import { call, configOf, switchOn, warnings } from "./support";

const SCOPE = "variant-progression";
const CASES_PER_SYSTEM = 250;

const junk = fc.oneof(
  fc.constantFrom(null, "", "junk", -1, 1e21, 0.5, true, [], [null], {}, { value: {} }, "constructor", "__proto__"),
  fc.jsonValue({ maxDepth: 2 }),
);
const corruptions = (seed) => fc.sample(fc.tuple(fc.nat(), junk), { seed, numRuns: CASES_PER_SYSTEM });

const WORLDS = [
  ["pf2e", "Torvald", { abp: {}, freeArchetype: {}, levelZero: {}, noLevel: {} }],
  ["pf2e", "Pip", { levelZero: { track: "apprentice" } }],
  ["nimble", "Wren", { tiers: { flaws: true, mentoring: true } }],
  ["plain", "Wren Tallow", { twentySided: { startingLevel: 3 } }],
];

/** Runs in the page: makes every owed choice, and installs `corrupt(data, place, value)`. */
async function playOut([name, variants]) {
  const { api } = game.modules.get("variant-progression");
  await api.configure(Object.fromEntries(Object.entries(variants).map(([key, set]) => [key, { ...set, state: "on" }])));
  const actor = game.actors.getName(name);
  const firstOpen = ({ id, optional, options }) =>
    optional ? [] : options.filter(({ disabled }) => !disabled).map(({ value }) => ({ id, value }));
  for (let next; ([next] = (await api.pending(actor)).flatMap(firstOpen)), next;) await api.save(actor, [next]);

  const pathsOf = (data, path = []) =>
    Object.entries(data && typeof data === "object" ? data : {})
      .slice(0, Array.isArray(data) ? 1 : undefined)
      .flatMap(([key, value]) => [[...path, key], ...pathsOf(value, [...path, key])]);
  globalThis.corrupt = (data, place, value) => {
    const copy = structuredClone(data);
    const paths = pathsOf(copy);
    const path = paths[place % paths.length];
    path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = value;
    return { copy, path };
  };
}

describeBrowser("corrupt data", () => {
  it.each(WORLDS)("in the flags of a %s character (%s) never stops it, and is never lost", async (system, ...world) => {
    const page = await openTable({ system });
    await page.evaluate(playOut, world);
    const faults = await page.evaluate(
      async ([name, scope, json]) => {
        const { api } = game.modules.get(scope);
        const original = game.actors.getName(name);
        const source = original.toObject();
        const owedBefore = new Set((await api.pending(original)).map(({ id }) => id));
        const { ledger } = source.flags[scope].progress;
        const found = [];
        for (const [place, value] of JSON.parse(json)) {
          const { copy, path } = corrupt(source.flags[scope], place, value);
          const actor = new CONFIG.Actor.documentClass({ ...source, flags: { ...source.flags, [scope]: copy } });
          const stored = JSON.stringify(actor._source.flags);
          const [pending] = await Promise.all([api.pending(actor), api.progress(actor)]).catch((error) => {
            found.push(`${path} = ${JSON.stringify(value)}: ${error.message}`);
            return [[]];
          });
          if (JSON.stringify(actor._source.flags) !== stored) found.push(`${path}: stored data changed`);
          // Answers that were saved before the damaged entry, and at no later level, cannot depend on it.
          const damaged = ledger[path[2]];
          const reopened = Object.values(ledger).filter(
            (entry) =>
              entry.order < damaged?.order &&
              entry.level < damaged.level &&
              pending.some(({ id }) => id === entry.choice && !owedBefore.has(id)),
          );
          if (reopened.length > 0) found.push(`${path} = ${JSON.stringify(value)} reopened ${reopened[0].choice}`);
        }
        return Object.keys(ledger).length > 2 ? found : ["too short a ledger to test"];
      },
      [world[0], SCOPE, JSON.stringify(await corruptions(1))],
    );
    expect(faults).toEqual([]);
    expect((await warnings(page)).filter((message) => message.includes("stood down"))).toEqual([]);
  });

  it.each(WORLDS.filter(([, name]) => name !== "Pip"))(
    "in the settings of a %s world never stops an actor, and is never lost",
    async (system, ...world) => {
      const page = await openTable({ system });
      await page.evaluate(playOut, world);
      const faults = await page.evaluate(
        async ([name, variants, scope, json]) => {
          const { api } = game.modules.get(scope);
          const actor = game.actors.getName(name);
          const sound = Object.fromEntries(Object.keys(variants).map((key) => [key, api.config[key]]));
          const progress = JSON.stringify(actor._source.flags[scope].progress.ledger);
          const found = [];
          for (const [place, value] of JSON.parse(json).slice(0, 100)) {
            const { copy, path } = corrupt(sound, place, value);
            await game.settings.set(scope, "config", copy);
            const stored = JSON.stringify(game.settings.get(scope, "config")[path[0]]);
            await api.configure({ notes: String(place) });
            await api.progress(actor).catch((error) => found.push(`${path}: ${error.message}`));
            if (JSON.stringify(game.settings.get(scope, "config")[path[0]]) !== stored) found.push(`${path}: lost`);
            const untouched = path.length > 1 && path[1] !== "state";
            if (untouched && api.config[path[0]].state !== "on") found.push(`${path}: switched off`);
          }
          const after = JSON.stringify(actor._source.flags[scope].progress.ledger);
          return after.startsWith(progress.slice(0, -1)) ? found : ["the ledger lost entries"];
        },
        [...world, SCOPE, JSON.stringify(await corruptions(2))],
      );
      expect(faults).toEqual([]);
      expect((await warnings(page)).filter((message) => message.includes("stood down"))).toEqual([]);
    },
  );

  it("gives the GM one warning, keeps the original beside the next save, and never writes over a later format", async () => {
    const page = await openTable({ system: "pf2e" });
    await switchOn(page, "abp");
    await call(page, "choose", "@Torvald", "abp.3.new", "athletics");
    await page.evaluate(async (scope) => {
      await game.actors.getName("Mira").setFlag(scope, "progress", "scribble");
      await game.actors.getName("Torvald").setFlag(scope, "progress.version", 2);
    }, SCOPE);
    await settle(page);
    await reloadTable(page);
    await expect.poll(() => warnings(page)).toEqual([expect.stringMatching(/Mira.*Torvald|Torvald.*Mira/)]);

    await call(page, "choose", "@Mira", "abp.3.new", "stealth");
    const flags = await page.evaluate((scope) => game.actors.getName("Mira").flags[scope], SCOPE);
    expect(Object.values(flags.damaged)).toEqual(['"scribble"']);
    expect(await call(page, "pending", "@Mira")).toEqual([]);

    expect((await call(page, "pending", "@Torvald")).map(({ id }) => id)).not.toContain("abp.3.new");
    await expect(call(page, "choose", "@Torvald", "abp.6.new", "medicine")).rejects.toThrow("later release");

    await page.evaluate((scope) => game.settings.set(scope, "config", { version: 2, abp: { state: "on" } }), SCOPE);
    await expect(switchOn(page, "noLevel")).rejects.toThrow("later release");
    expect((await configOf(page)).abp.state).toBe("on");
  });
});
