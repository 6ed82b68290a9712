import { expect, it } from "vitest";
import { describeBrowser, describeBrowserData, loadData, openTable, reloadTable } from "../support";
import { equip, tiersTable } from "./support";

const recorded = loadData("nimble/observed-characters.json");

/** What each trait's own skill rule gives, which tiers replace. */
const REPLACED = {
  Tenacious: () => 1,
  Elusive: (skill) => Number(skill === "stealth"),
  Relentless: (skill) => Number(skill === "might"),
  "Strength of Stone": (skill) => (skill === "might" ? 2 : 0),
};
const EXTRA_TIERS = { Tenacious: 2, Elusive: 1, Relentless: 1, "Strength of Stone": 1 };

describeBrowserData("the recorded Nimble characters", () => {
  it.each([13, 14])("get their tier numbers, and their own back (Foundry %i)", async (foundry) => {
    const page = await equip(await openTable({ system: "nimble", foundry, world: "recorded" }));
    const results = await page.evaluate(async (characters) => {
      const actors = [];
      for (const { source } of characters) actors.push(await Actor.create(source));
      const stored = () => JSON.stringify(actors.map((actor) => actor.toObject().system));
      const original = stored();
      await api.configure({ tiers: { state: "on" } });
      const results = [];
      for (const actor of actors) {
        const waiting = mods(actor);
        await answer(actor, "might", "stealth");
        const { tiers } = (await api.progress(actor)).state.tiers;
        results.push({ waiting, tiers, on: mods(actor), initiative: actor.system.attributes.initiative.mod });
      }
      await api.configure({ tiers: { state: "off" } });
      return results.map((result, at) => ({ ...result, off: mods(actors[at]), untouched: stored() === original }));
    }, recorded.characters);

    recorded.characters.forEach(({ id, source, observed }, at) => {
      const { waiting, tiers, on, off, initiative, untouched } = results[at];
      const skills = Object.entries(observed.skills);
      const native = Object.fromEntries(skills.map(([key, { mod }]) => [key, mod]));
      expect([off, untouched, initiative], id).toEqual([native, true, observed.initiative.mod ?? observed.initiative]);
      if (observed.level === 0) return expect(on, id).toEqual(native);
      if (skills.some(([, { points }]) => points)) expect(waiting, id).toEqual(native);
      const trait = source.items.find(({ type }) => type === "ancestryBonus")?.name;
      const expected = skills.map(([key, { mod, points }]) => [
        key,
        Math.min(13, mod - points - (REPLACED[trait]?.(key) ?? 0) + 2 * tiers[key].rank),
      ]);
      expect(on, id).toEqual(Object.fromEntries(expected));
      const total = Object.values(tiers).reduce((sum, { permanentRank }) => sum + permanentRank, 0);
      expect(total, id).toBe(3 + Math.floor(observed.level / 2) + (EXTRA_TIERS[trait] ?? 0));
    });
  });
});

describeBrowser("tiers on the sample heroes", () => {
  it("keeps native numbers until the last answer, under picks and under point buy", async () => {
    const page = await tiersTable({}, { adopted: [] });
    for (const pointBuy of [false, true]) {
      const seen = await page.evaluate(async (pointBuy) => {
        await api.configure({ tiers: { pointBuy } });
        const seen = [];
        for (let choice; (choice = (await api.pending(hero("Wren"))).find(({ optional }) => !optional));) {
          seen.push(mods(hero("Wren")).stealth);
          await api.choose(hero("Wren"), choice.id, choice.options.find(({ disabled }) => !disabled).value);
        }
        return [...new Set(seen), mods(hero("Wren")).stealth];
      }, pointBuy);
      expect(seen).toEqual([6, 3]);
    }
  });

  it("never touches stored points, and undoes exactly, under every combination of options", async () => {
    const page = await tiersTable({ facetList: [{ name: "Bold" }] }, { adopted: [] });
    const { stored, skills, choices } = await page.evaluate(async () => {
      const switches = ["flaws", "flexibleStats", "dicey", "training", "mentoring", "pointBuy", "facets"];
      const bram = hero("Bram");
      const read = () =>
        Object.values(bram.system.skills).map(({ points }) => points) + JSON.stringify(bram._source.system);
      const stored = new Set([read()]);
      const skills = [];
      let choices = 0;
      for (let bits = 0; bits < 2 ** switches.length; bits++) {
        await api.configure({ tiers: Object.fromEntries(switches.map((name, at) => [name, !!(bits & (1 << at))])) });
        const before = mods(bram);
        const answers = [];
        for (let choice; (choice = (await api.preview(bram, answers)).pending.find(({ optional }) => !optional));) {
          const open = choice.options.filter(({ disabled }) => !disabled);
          answers.push({ id: choice.id, value: open[(bits + choices++) % open.length].value });
        }
        await api.save(bram, answers);
        stored.add(read());
        if (answers.length > 0) await api.undo(bram);
        skills.push([mods(bram), before]);
      }
      return { stored: stored.size, skills, choices };
    });
    expect([stored, choices > 128]).toEqual([1, true]);
    for (const [after, before] of skills) expect(after).toEqual(before);
  });

  it("follows the trait through a change of name, a swap and the older item layout", async () => {
    const page = await tiersTable();
    const lore = await page.evaluate(async () => {
      const wren = hero("Wren");
      const trait = wren.items.find(({ type }) => type === "ancestryBonus");
      const { rules } = trait.toObject().system;
      const lore = [];
      await trait.update({ name: "Tenace" });
      lore.push(mods(wren).lore);
      await trait.delete();
      await wren.items.find(({ type }) => type === "ancestry").update({ name: "Humain", "system.rules": rules });
      lore.push(mods(wren).lore, (await api.progress(wren)).problems.length);
      await api.configure({ tiers: { ancestries: [] } });
      return [...lore, mods(wren).lore, (await api.progress(wren)).problems.length];
    });
    expect(lore).toEqual([-1, -1, 0, 0, 1]);
  });

  it("holds the cap, takes the GM's rewards, refuses bad input and survives a reload", async () => {
    const page = await tiersTable({ mentoring: true, training: true });
    const result = await page.evaluate(async () => {
      const [korga, wren] = [hero("Korga"), hero("Wren")];
      await api.adjustTiers(korga, { skill: "might", amount: 1 });
      const might = [];
      for (const skillCap of [12, 13, "none"]) {
        await api.configure({ tiers: { skillCap } });
        might.push(mods(korga).might);
      }
      const { writes } = sandbox;
      const refusals = [
        await refusal(api.adjustTiers(korga, { skill: "cooking", amount: 1 })),
        await refusal(api.adjustTiers(korga, { amount: "two" })),
        await refusal(api.moveFlexibleTier(korga, "lore")),
        await refusal(api.mentor(korga, korga, "might")),
        await refusal(api.mentor(korga, hero("Old Maud"), "might")),
        await refusal(api.mentor(korga, wren, "stealth")),
        await refusal(api.confirmTrainer(korga, "might")),
        await refusal(api.retrainTier(wren, "lore", "might")),
        await refusal(api.setFacet(wren, { name: "Bold" })),
        await refusal(api.logDowntime(wren, { activity: "nap" })),
        await refusal(api.adoptTiers(wren)),
        await refusal(api.grantNativePoints(wren)),
      ];
      return { might, refusals, writes: sandbox.writes - writes };
    });
    expect(result).toMatchObject({ might: [12, 13, 14], writes: 0 });
    const causes = [/cooking/, /amount/, /no flexible/, /themselves/, /character/, /at least Trained/, /top tier/];
    [...causes, /below Untrained/, /Facets is switched off/, /nap/, /already/, /owed no/].forEach((cause, at) =>
      expect(result.refusals[at]).toMatch(cause),
    );
    await equip(await reloadTable(page));
    expect(await page.evaluate(() => [mods(hero("Korga")).might, mods(hero("Wren")).finesse])).toEqual([14, 7]);
  });
});
