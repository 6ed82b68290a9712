import { expect, it } from "vitest";
import {
  describeBrowser,
  expectAccessible,
  expectFits,
  joinTable,
  openTable,
  reloadTable,
  screenshot,
  settle,
} from "../support";
import { classesWith } from "./career";
import {
  call,
  CAST,
  chat,
  choose,
  configure,
  createItem,
  itemNames,
  joinAsPlayer,
  systemLevelFalls,
  offered,
  owed,
  partyState,
  play,
  roll,
  setLevel,
  stateOf,
  tableWith,
} from "./support";

const systemData = (page, name) => page.evaluate((name) => game.actors.getName(name).toObject().system, name);

describeBrowser.each(["plain", "dnd5e"])("20-Sided Adventure on %s", (system) => {
  const [hero, second, absent] = CAST[system];

  async function gainLevel(page, level) {
    await call(page, "party.milestone");
    if (system === "dnd5e") await setLevel(page, system, hero, level);
  }

  it("starts at Level 5 with five picks and one gold roll, and can be played by a macro with no data entered", async () => {
    const page = await openTable({ system });
    const before = await systemData(page, hero);
    await configure(page, { state: "on", startingLevel: 5 });
    if (system === "dnd5e") await setLevel(page, system, hero, 5);
    expect(await owed(page, hero)).toEqual([
      "level1.class",
      "gold",
      ...[1, 2, 3, 4, 5].map((level) => `level${level}.pick1`),
    ]);
    expect(await offered(page, hero, "level5.pick1")).toEqual(["heroic", "gem", "feat"]);
    await roll(page, hero, "gold", 1, 2, 3, 4, 4);
    await choose(page, hero, "level1.pick1", "feat");
    await choose(page, hero, "level2.pick1", "heroic");
    await play(page, hero, "gem");

    const { state, problems } = await call(page, "progress", `@${hero}`);
    expect([await owed(page, hero), problems]).toEqual([[], []]);
    expect(state.twentySided).toMatchObject({ level: 5, gold: 140, gems: { length: 3 }, feats: { length: 1 } });
    const after = await systemData(page, hero);
    if (system === "plain") expect([after, await itemNames(page, hero)]).toEqual([before, []]);
    else expect([after.currency.gp, (await itemNames(page, hero)).length]).toEqual([15 + 140, 4]);
    expect((await call(page, "checkUp")).filter(({ severity }) => severity === "error")).toEqual([]);
    expect(await call(page, "selfCheck")).toMatchObject({ ok: true });
  });

  it("makes a gem in the dialog with four clicks, and names the rolls in chat", async () => {
    const { page } = await tableWith(system, 3, { tags: ["Mage"], skillBonus: 3, intuition: 2 });
    await gainLevel(page, 4);
    await call(page, "open", "levelUp", `@${hero}`);
    await page.evaluate(() => sandbox.fixDice([17, 12]));
    await page.locator('.vp-option[data-value="gem"]').click();
    for (const die of ["grade", "table"]) await page.locator(`[data-action=roll][data-choice$=".${die}"]`).click();
    await page.getByRole("button", { name: "Gem of Heaven's Eye (Grade 4)", pressed: true }).waitFor();
    expect(await page.locator(".vp-step .vp-hint").first().innerText()).toContain("Grade roll: 20 for Grade 4");
    await screenshot(page, "[id^=vp-levelUp].application", `gem-${system}`);
    // The Hit Die is still to be rolled, unless the system has done that.
    await page.locator(`[data-action=${system === "plain" ? "saveSome" : "confirm"}]`).click();
    await expect
      .poll(async () => (await stateOf(page, hero)).gems)
      .toEqual([{ name: "Gem of Heaven's Eye", grade: 4 }]);
    expect((await chat(page)).join()).toMatch(/20 for Grade 4[^]*12 for Gem of Heaven's Eye/);
  });

  it("makes a gem with two tags and Intuition 5 in five presses, by keyboard", async () => {
    const { page } = await tableWith(system, 3, { tags: ["Mage", "Fighter"], skillBonus: 3, intuition: 5 });
    await gainLevel(page, 4);
    await call(page, "open", "levelUp", `@${hero}`);
    await page.evaluate(() => sandbox.fixDice([2, 20, 4, 14, 20]));
    const press = (name) => page.getByRole("button", { name }).press("Enter");
    const rollBy = async (name, card) => {
      await press(name);
      await page.locator(".chat-log").getByText(card).waitFor({ state: "attached" });
      await settle(page);
    };
    await press("Crystalised Experience");
    await rollBy("Roll 1d20 + 3", "23 for Grade 5");
    await page.getByRole("button", { name: "Roll on Mage" }).waitFor();
    await expectAccessible(page, "[id^=vp-levelUp].application");
    await screenshot(page, "[id^=vp-levelUp].application", `tags-${system}`);
    await rollBy("Roll on Fighter", "14 for Gem of Savage Might");
    await press("Gem of Savage Might (Grade 5)");
    await page.locator(".vp-option[aria-pressed=true]").waitFor();
    await press(system === "plain" ? "Save, and finish later" : "Confirm");
    await expect
      .poll(async () => (await stateOf(page, hero)).gems)
      .toEqual([{ name: "Gem of Savage Might", grade: 5 }]);
  });

  it("stores a gem's dice before showing them, so that neither a reload nor an undo rolls again", async () => {
    const { page } = await tableWith(system, 1, { skillBonus: 3, intuition: 5, tags: ["Fighter"] });
    await gainLevel(page, 2);
    await choose(page, hero, "level2.pick1", "gem");
    await roll(page, hero, "level2.gem.grade", 2, 20);
    await roll(page, hero, "level2.gem.table", 4, 16, 20);
    expect((await chat(page)).at(-1)).toMatch(/4 for Gem of Primordial Warding, 16 for Gem of Savage Might/);
    expect(await page.evaluate(() => game.messages.contents.at(-1).rolls.map(({ total }) => total))).toEqual([
      4, 16, 20,
    ]);
    const offers = await offered(page, hero, "level2.gem.keep");
    expect(offers).toHaveLength(6);

    await reloadTable(page);
    await call(page, "undo", `@${hero}`);
    await call(page, "party.undo");
    if (system === "dnd5e") await systemLevelFalls(page, hero, 1);
    await gainLevel(page, 2);
    await choose(page, hero, "level2.pick1", "gem");
    expect(await offered(page, hero, "level2.gem.keep")).toEqual(offers);

    const claims = await page.evaluate((name) => {
      const { api } = game.modules.get("variant-progression");
      const claim = () => api.choose(game.actors.getName(name), "twentySided.level2.gem.keep", "5 Gem of Savage Might");
      return Promise.allSettled([claim(), claim()]).then((results) => results.map(({ status }) => status));
    }, hero);
    expect(claims).toEqual(["fulfilled", "rejected"]);
    expect((await stateOf(page, hero)).gems).toEqual([{ name: "Gem of Savage Might", grade: 5 }]);
    expect(await itemNames(page, hero)).toEqual(system === "dnd5e" ? ["Gem of Savage Might (Grade 5)"] : []);
  });

  it("banks Party Experience from the window, pays every member once, and undoes the payout", async () => {
    const { page } = await tableWith(system, 1, { tags: ["Mage"] }, { skillBonus: Array(21).fill(2) });
    const player = await joinAsPlayer(page);
    for (const tab of [page, player])
      await tab.locator("#actors").getByRole("button", { name: "20-Sided Party" }).click();
    const window = page.locator("#vp-party");
    await window.getByRole("button", { name: "Add the player characters" }).click();
    await window.getByRole("button", { name: absent, exact: true }).waitFor();
    for (const points of [6, 4, 9]) {
      await call(page, "party.addExperience", points);
      await call(page, "party.longRest");
    }
    await call(page, "party.addExperience", 6);
    await window.getByRole("button", { name: "1 Experience", exact: true }).click();
    await player.getByText("Gained since the last Long Rest: 7").waitFor();
    expect(await player.getByRole("progressbar").getAttribute("aria-valuenow")).toBe("19");
    expect(await player.locator("#vp-party [data-action=addPoint]").count()).toBe(0);
    await expect(call(player, "party.addExperience", 1)).rejects.toThrow("Only a GM");
    await expectAccessible(page, "#vp-party");
    await expectFits(page, "#vp-party");
    await screenshot(page, "#vp-party", `party-${system}`);

    await window.getByRole("button", { name: "Long Rest", exact: true }).dblclick();
    await player.locator("[id^=vp-levelUp]").first().waitFor();
    expect(await partyState(player)).toEqual({ total: 0, highest: 0, pending: 0 });
    await play(player, hero);
    await settle(page, player);
    await play(page, absent);
    for (const name of [hero, absent]) expect((await stateOf(page, name)).gems).toMatchObject([{ grade: 4 }]);
    expect((await owed(page, second)).filter((id) => id.includes("payout"))).toHaveLength(1);

    await window.getByRole("button", { name: "Undo Party Experience payout" }).dblclick();
    await window.getByText("19 / 25").waitFor();
    expect(await partyState(page)).toEqual({ total: 19, highest: 9, pending: 7 });
    expect([(await stateOf(page, hero)).gems, await itemNames(page, hero), await owed(page, hero)]).toEqual([
      [],
      [],
      [],
    ]);
  });

  it("awards a Milestone once with two GMs online, and lets an owner choose with none", async () => {
    const { page } = await tableWith(system, 1);
    const otherGm = await joinTable(page, { user: "gm2" });
    await page.evaluate(() => {
      const { party } = game.modules.get("variant-progression").api;
      return Promise.all([party.milestone(), party.milestone()]);
    });
    await settle(page, otherGm);
    const { level, levelsOwed } = await stateOf(otherGm, hero);
    expect(level + levelsOwed).toBe(2);
    expect((await chat(otherGm)).filter((card) => card.includes("Narrative Milestone"))).toHaveLength(1);

    await otherGm.close();
    await reloadTable(page, { user: "player" });
    if (system === "dnd5e") await setLevel(page, system, hero, 2);
    await play(page, hero, "feat");
    const request = await call(
      page,
      "twentySided.requestChange",
      `@${hero}`,
      "twentySided.level2.pick1",
      "heroic",
      "longRest",
    );
    await expect(call(page, "twentySided.approveChange", `@${hero}`, request)).rejects.toThrow("Only a GM");

    await reloadTable(page, { user: "gm" });
    await expect(call(page, "twentySided.approveChange", `@${hero}`, request)).rejects.toThrow("goes with it");
    await call(page, "twentySided.approveChange", `@${hero}`, request, { override: true });
    expect((await stateOf(page, hero)).levels[1].picks).toEqual(["feat"]);
    await call(page, "party.longRest");
    const { state, problems } = await call(page, "progress", `@${hero}`);
    expect([state.twentySided.levels[1].picks, state.twentySided.feats, problems]).toEqual([["heroic"], [], []]);
    expect(await itemNames(page, hero)).toEqual([]);
  });

  it("changes the Main Class at the next Level up, and takes back what the old one gave", async () => {
    const { page } = await tableWith(system, 1, { mainClass: null });
    const uuid = await createItem(page, system, "War Cry");
    await configure(page, { classes: classesWith({ Warrior: { features: [{ name: "War Cry", level: 2, uuid }] } }) });
    await choose(page, hero, "level1.class", "Warrior");
    await gainLevel(page, 2);
    await choose(page, hero, "level2.pick1", "heroic");
    const request = await call(
      page,
      "twentySided.requestChange",
      `@${hero}`,
      "twentySided.level1.class",
      "Bard",
      "levelUp",
    );
    await call(page, "twentySided.approveChange", `@${hero}`, request);
    expect([(await stateOf(page, hero)).mainClass, await itemNames(page, hero)]).toEqual(["Warrior", ["War Cry"]]);

    await call(page, "party.milestone");
    if (system === "dnd5e") {
      await call(page, "twentySided.systemLevelUp", `@${hero}`);
      await page.getByRole("button", { name: "Complete" }).click();
    }
    await expect
      .poll(() => stateOf(page, hero))
      .toMatchObject({ level: 3, mainClass: "Bard", levels: [{}, { picks: ["heroic"] }, {}] });
    await expect.poll(() => itemNames(page, hero)).toEqual([]);
    // On dnd5e: a d10's 10, 10 and average 6, with Constitution +2 at each level.
    const maxHp = async () =>
      (await stateOf(page, hero)).maxHp ??
      page.evaluate((name) => game.actors.getName(name).system.attributes.hp.max, hero);
    await expect.poll(maxHp).toBe(system === "plain" ? 10 : 32);
  });

  it("copies claimed awards with an actor, but neither unclaimed ones nor membership", async () => {
    const { page } = await tableWith(system, 1, { tags: ["Mage"] });
    await gainLevel(page, 2);
    await call(page, "party.award", `@${hero}`, "gem", { grade: 3 });
    await play(page, hero, "heroic");
    await call(page, "party.award", `@${hero}`, "feat");
    await call(page, "party.milestone");
    await page.evaluate(
      (name) => Actor.create({ ...game.actors.getName(name).toObject(), _id: undefined, name: "Twin" }).then(Boolean),
      hero,
    );
    await call(page, "party.milestone");
    expect(await stateOf(page, "Twin")).toMatchObject({ level: 2, levelsOwed: 0, gems: [{ grade: 3 }] });
    expect(await owed(page, "Twin")).toEqual([]);
  });

  it("multiclasses a Warrior into Oathsworn in the level-up dialog, and shows it in the progression window", async () => {
    const features = [
      { name: "Smite <b>hard</b>", level: 1, description: "<img src=x> Strike with conviction." },
      { name: "Aura", level: 3 },
      { name: "Trait of Power", level: 1, options: [{ name: "Might" }, { name: "Presence" }] },
    ];
    const classes = classesWith({
      Warrior: { tags: ["Fighter"] },
      Oathsworn: { features, markOfFate: "Vowkeeper", inspiredAction: "Rally", tags: ["Martial"] },
    });
    const { page } = await tableWith(system, 3, {}, { classes });
    await gainLevel(page, 4);
    await play(page, hero, "gem");
    await page.locator("#actors").getByText(hero).click();
    await page.locator(".vp-twenty-sided", { hasText: "Level 4" }).click();
    const window = page.locator("[id^=vp-adventurer].application");
    await window.getByRole("button", { name: "Multiclass Option" }).click();
    await window.getByRole("button", { name: "1 choice to make" }).click();

    const dialog = page.locator("[id^=vp-levelUp].application");
    const option = (value) => dialog.locator(`.vp-option[data-value="${value}"]`);
    expect(await option("Warrior").getAttribute("aria-disabled")).toBe("true");
    await option("Oathsworn").click();
    await dialog.getByText("its Mark of Fate (Vowkeeper) and its Inspired Action (Rally)").waitFor();
    expect(await option("Aura").innerText()).toContain("this Option reaches 1");
    await option("Smite <b>hard</b>").click();
    await option("Presence").click();
    await dialog.getByLabel("Oathsworn: pick 1 of 2").and(page.locator("input")).fill("Shields");
    await page.keyboard.press("Tab");
    await expectAccessible(page, "[id^=vp-levelUp].application");
    await screenshot(page, "[id^=vp-levelUp].application", `multiclass-${system}`);
    await dialog.locator("[data-action=confirm]").click();
    await dialog.waitFor({ state: "detached" });

    expect((await stateOf(page, hero)).tags).toEqual(["Warrior", "Fighter", "Oathsworn", "Martial"]);
    await window.getByText("Smite <b>hard</b>").waitFor();
    expect(await window.innerText()).toMatch(/Trait of Power: Presence[^]*Oathsworn's Oath[^]*Learned: Shields/);
    for (const name of ["Progress", "Set-up", "Change a choice"]) {
      await window.getByRole("button", { name, exact: true }).click();
      await window.getByRole("button", { name, exact: true, pressed: true }).waitFor();
      await expectAccessible(page, "[id^=vp-adventurer].application");
      await expectFits(page, "[id^=vp-adventurer].application");
      await screenshot(page, "[id^=vp-adventurer].application", `adventurer-${name}-${system}`);
    }

    await window.locator("[name=requestChoice]").selectOption("twentySided.list.oathsworn.trait of power");
    await window.locator("[name=requestValue]").selectOption("Might");
    await window.locator("[name=requestTiming]").selectOption("scene");
    await window.getByRole("button", { name: "Ask the GM" }).click();
    await window.getByRole("button", { name: "Approve" }).click();
    await screenshot(page, "[id^=vp-adventurer].application", `request-${system}`);
    await window.getByRole("button", { name: "The scene is played" }).click();
    await expect.poll(async () => (await stateOf(page, hero)).lists).toMatchObject([{ value: "Might" }]);
  });
});

describeBrowser.each(["pf2e", "nimble"])("20-Sided Adventure beside the variants of %s", (system) => {
  it("keeps a Level of its own, shown in the sheet's header", async () => {
    const page = await openTable({ system, foundry: 13 });
    await configure(page, { state: "on" });
    const hero = await page.evaluate(() => game.actors.find(({ type }) => type === "character").name);
    await call(page, "party.add", `@${hero}`);
    await page.locator("#actors").getByText(hero).click();
    await page.locator(".vp-twenty-sided", { hasText: "Level 0" }).waitFor();
    await call(page, "party.milestone");
    await page.locator(".vp-twenty-sided", { hasText: "Level 1" }).waitFor();
    await screenshot(page, "body", `header-${system}`);
    await play(page, hero, "gem");
    expect((await stateOf(page, hero)).gems).toHaveLength(1);
    expect((await call(page, "selfCheck")).report).not.toMatch(/FAIL twentySided/);
  });
});
