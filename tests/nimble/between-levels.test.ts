import { expect, it } from "vitest";
import { describeBrowser, reloadTable, settle } from "../support";
import { asPlayer, configure, equip, expectMod, inspect, modOf, openWindow, press, tiersTable } from "./support";

describeBrowser("mentoring", () => {
  it("lends a tier across owners, and follows the mentor's fortunes", async () => {
    const gm = await tiersTable({ mentoring: true });
    const [mentor, student] = [await asPlayer(gm), await asPlayer(gm, "player2")];
    const { window, selector } = await openWindow(mentor, "tiers", "Wren");
    await press(window, "Mentor: Perception");
    await window.getByRole("button", { name: "Bram: Trained to Expert" }).waitFor();
    await inspect(mentor, selector, "tiers-mentor");
    await press(window, "Bram: Trained to Expert");
    await expectMod(student, "Bram", "perception", 6);
    await (await openWindow(student, "tiers", "Bram")).window.getByText("Borrowed from Wren").waitFor();

    await equip(await reloadTable(student));
    expect(await modOf(student, "Bram", "perception")).toBe(6);
    await gm.evaluate(() => api.retrainTier(hero("Wren"), "perception", "lore"));
    await expectMod(student, "Bram", "perception", 4);
    await student.locator(".chat-log").getByText("Wren no longer lends Bram a tier in Perception").waitFor();
    await gm.evaluate(() => api.undo(hero("Wren")));
    await expectMod(student, "Bram", "perception", 6);

    await settle(mentor);
    await mentor.evaluate(() => api.mentor(hero("Wren"), hero("Korga"), "stealth"));
    await expectMod(student, "Bram", "perception", 4);
    await expectMod(student, "Korga", "stealth", 3);
    await settle(gm);
    await gm.evaluate(async () => {
      await Actor.create({ ...hero("Wren").toObject(), _id: undefined, name: "Copy" });
      await hero("Wren").delete();
    });
    await expectMod(student, "Korga", "stealth", 1);
    await student.locator(".chat-log").getByText("Wren no longer lends Korga a tier in Stealth").waitFor();
  });

  it("cannot pass on a borrowed tier, works both ways at once, and gives an NPC one student", async () => {
    const page = await tiersTable({ mentoring: true });
    const result = await page.evaluate(async () => {
      const [wren, korga, bram] = ["Wren", "Korga", "Bram"].map(hero);
      await api.mentor(wren, korga, "stealth");
      await api.mentor(korga, wren, "might");
      const borrowed = await refusal(api.mentor(korga, bram, "stealth"));
      const mutual = [mods(korga).stealth, mods(wren).might];
      await api.endMentoring(wren, "might");
      await api.mentorByNpc(bram, { name: "Sage", skill: "lore", rank: 3 });
      return { borrowed, mutual, ended: mods(wren).might, taught: mods(bram).lore };
    });
    expect(result).toMatchObject({ borrowed: expect.stringMatching(/Borrowed/), mutual: [3, 3], ended: 1, taught: 1 });
    const { window, selector } = await openWindow(page, "tiers", "Wren");
    await window.getByLabel("Name").fill("Sage");
    await window.locator("[name=npcSkill]").selectOption("arcana");
    await press(window, "Start mentoring");
    await expectMod(page, "Wren", "arcana", 1);
    await expectMod(page, "Bram", "lore", -1);
    await inspect(page, selector, "tiers-gm");
  });
});

describeBrowser("between levels", () => {
  it("moves a Changeling's tier", async () => {
    const page = await asPlayer(await tiersTable());
    const { window } = await openWindow(page, "tiers", "Sable");
    expect(await window.getByRole("button", { name: "Shift here: Arcana" }).getAttribute("title")).toMatch(/level 7/);
    await press(window, "Shift here: Influence");
    await expectMod(page, "Sable", "influence", 6);
    expect(await modOf(page, "Sable", "lore")).toBe(2);
  });

  it("holds an increase until the GM approves a trainer, and a retraining likewise", async () => {
    const trainers = [{ name: "Old Maud", skill: "Insight", tier: 3 }];
    const gm = await tiersTable({ training: true, trainers, trainingCosts: [{ tier: 2, days: 7, gold: 50 }] });
    await gm.evaluate(() => api.adjustTiers(hero("Wren"), { amount: 1 }));
    const player = await asPlayer(gm);
    expect(await player.evaluate(() => refusal(api.choose(hero("Wren"), "tiers.bonus.1", "insight")))).toMatch(/guild/);
    expect(await player.evaluate(() => refusal(api.confirmTrainer(hero("Wren"), "insight")))).toMatch(/GM/);
    await press((await openWindow(player, "tiers", "Wren")).window, "Ask for trainer: Insight");

    const overview = await openWindow(gm, "tierOverview");
    await overview.window.getByText("Wren needs a trainer for Insight (Expert): a guild").waitFor();
    await inspect(gm, overview.selector, "tier-overview");
    await press(overview.window, "Approve");
    await expectMod(player, "Wren", "insight", 6);
    await player.locator(".chat-log").getByText("Old Maud").waitFor();

    const { window, selector } = await openWindow(player, "downtime", "Wren");
    await window.locator("[name=down]").selectOption("stealth");
    await window.locator("[name=up]").selectOption("might");
    await window.getByText("Might becomes Trained, +1 → +3. Chance against DC 15: 35→45% (dicey 35→47.5%).").waitFor();
    await press(window, "Ask the GM");
    await window.getByText("Wren asks to retrain").waitFor();
    expect(await modOf(player, "Wren", "might")).toBe(1);
    await press(overview.window, "Approve");
    await expectMod(player, "Wren", "might", 3);

    await window.getByLabel("Activity").selectOption("craft");
    await window.getByLabel("Days").fill("3");
    await window.getByLabel("Outcome").fill("<b>A bow</b>");
    await press(window, "Record");
    await window.getByRole("cell", { name: "<b>A bow</b>" }).waitFor();
    expect(await player.evaluate(() => api.downtimeLog(hero("Wren")))).toMatchObject([
      { activity: "Training", days: 7, gold: 50 },
      { activity: "retrain" },
      { activity: "craft", days: 3 },
    ]);
    expect(await window.locator("[name=activity] option").count()).toBe(12);
    await window.getByLabel("Activity").selectOption("retrain");
    await window.locator("[name=down]").waitFor();
    await inspect(player, selector, "downtime");
    await press(window, "Remove Craft");
    await window.getByRole("cell", { name: "<b>A bow</b>" }).waitFor({ state: "detached" });
  });

  it("names, raises and maps Facets", async () => {
    const page = await tiersTable({}, { adopted: [], foundry: 14 });
    await page.evaluate(() =>
      api.configure({ tiers: { facets: true, facetList: [{ name: "Mr. Wise", stat: "will" }] } }),
    );
    const { window, selector } = await openWindow(page, "tiers", "Korga");
    await window.getByLabel("New Facet").fill("<i>Bold</i>");
    await window.locator("[name=facetStat]").selectOption("strength");
    await press(window, "Add Facet");
    const bold = window.getByRole("row", { name: "<i>Bold</i>" });
    await bold.getByText("+7", { exact: true }).waitFor();
    await window.locator("[name=facet-skill-1]").selectOption("might");
    await bold.getByText("+9", { exact: true }).waitFor();
    await inspect(page, selector, "tiers-facets");
    await page.evaluate(() => answer(hero("Korga")));
    await bold.getByText("+13", { exact: true }).waitFor();
    expect(await modOf(page, "Korga", "might")).toBe(5);
    await configure(page, { facetList: [{ name: "Sage", stat: "will" }] });
    await window.getByRole("row", { name: "Sage Savant" }).waitFor();
  });

  it("offers the skill points that levels under tiers did not give", async () => {
    const page = await tiersTable();
    await page.evaluate(async () => {
      await hero("Wren").update({ "system.skills.finesse.points": 2 });
      await api.configure({ tiers: { state: "off" } });
    });
    expect(await page.evaluate(() => sandbox.notifications.at(-1).message)).toMatch(/owed skill points/);
    const { window, selector } = await openWindow(page, "nativePoints");
    await press(window, "Lower Finesse");
    await press(window, "Raise Lore");
    await window.getByText("2 of 2 placed").waitFor();
    await inspect(page, selector, "native-points");
    await press(window, "Give points");
    await window.getByText("Nobody is owed").waitFor();
    const { skills, levelUpHistory } = await page.evaluate(() => hero("Wren").toObject().system);
    expect([skills.lore.points, Object.values(skills).reduce((sum, { points }) => sum + points, 0)]).toEqual([1, 9]);
    expect(levelUpHistory.map(({ skillIncreases = {} }) => Object.keys(skillIncreases).length)).toEqual([
      0, 0, 0, 1, 1,
    ]);
  });
});
