import { expect, it } from "vitest";
import { describeBrowser, expectAccessible, expectFits, openTable, reloadTable, screenshot } from "../support";
import { asPlayer, equip, configure, press, tiersTable } from "./support";

const withoutLabels = (formula) => formula.replace(/\[.*?\]/g, "");

const formulaOf = (page, name, skill, options = {}) =>
  page.evaluate(
    async ([name, skill, options]) =>
      (await hero(name).rollSkillCheck(skill, { skipRollDialog: true, ...options })).roll.formula,
    [name, skill, options],
  );

const check = (page, name, request, faces) =>
  page.evaluate(
    ([name, request, faces]) => {
      sandbox.fixDice(faces);
      return api.rollCheck(hero(name), request);
    },
    [name, request, faces],
  );

describeBrowser("skill rolls under tiers", () => {
  it("names each share, swaps the bonus for a die, and gives the system's roll back when off", async () => {
    const page = await tiersTable({}, { adopted: ["Wren", "Korga", "Bram"], libwrapper: "on" });
    expect(await formulaOf(page, "Wren", "finesse")).toBe("1d20 + 7[Finesse: Dexterity +3, Expert +4]");
    expect(await formulaOf(page, "Sable", "arcana")).toBe("1d20 + 4[Arcana Mod]");
    await configure(page, { skillCap: 12 });
    expect(await formulaOf(page, "Korga", "might")).toBe("1d20 + 12[Might: Strength +5, Savant +8, skill cap −1]");

    await configure(page, { dicey: true });
    expect(await formulaOf(page, "Wren", "finesse")).toBe("1d20 + 1d8[Expert] + 3[Finesse: Dexterity +3]");
    const plain = async (...args) => withoutLabels(await formulaOf(page, ...args));
    expect(await plain("Korga", "might", { rollModeModifier: -1 })).toBe("2d20kln + 2d12khn + 5");
    expect(await plain("Korga", "might", { rollModeModifier: 2 })).toBe("3d20khn + 2d12khn + 5");
    expect(await plain("Bram", "finesse")).toBe("1d20 - 1d4");
    expect(await plain("Wren", "lore", { situationalMods: "1d6" })).toBe("1d20 - 1 + 1d6");
    await page.evaluate(() => void (hero("Wren").system.skills.finesse.mod += 2));
    expect(await plain("Wren", "finesse"), "what another module adds is kept").toBe("1d20 + 1d8 + 5");

    await configure(page, { state: "off" });
    expect(await formulaOf(page, "Wren", "finesse")).toBe("1d20 + 8[Finesse Mod]");
  });

  it("uses another stat for one roll, from the dialog or a macro, only while that is switched on", async () => {
    const page = await tiersTable({}, { adopted: ["Korga"] });
    expect(withoutLabels(await formulaOf(page, "Korga", "influence", { stat: "strength" }))).toBe("1d20 + 7");
    expect(await page.evaluate(() => sandbox.notifications.at(-1).message)).toContain("switched off");

    await configure(page, { flexibleStats: true });
    const named = "11[Influence: Strength +5, Master +6]";
    expect(await formulaOf(page, "Korga", "influence", { stat: "strength" })).toBe(`1d20 + ${named}`);
    await page.evaluate(() => void hero("Korga").rollSkillCheckToChat("influence"));
    await page.getByLabel("Strength +5").check();
    await page.getByRole("slider").fill("1");
    await expect.poll(() => page.locator(".vp-roll-formula").textContent()).toBe(`2d20khn + ${named}`);
    await expectAccessible(page, ".vp-roll-choice");
    await screenshot(page, ".application", "nimble-roll");
    await page.getByRole("button", { name: "Roll", exact: true }).click();
    expect(await page.locator(".nimble-chat-card .nimble-roll-formula").textContent()).toBe(`2d20khn + ${named}`);
    expect(withoutLabels(await formulaOf(page, "Korga", "influence"))).toBe("1d20 + 7");
  });

  it("gives the tier die to a roll dialog that is opened directly, as the first roll after a reload", async () => {
    const page = await equip(await reloadTable(await tiersTable({ dicey: true })));
    await page.evaluate(
      () => void hero("Wren").showCheckRollDialog("skillCheck", { skillKey: "finesse", rollMode: 0 }),
    );
    expect(withoutLabels(await page.locator(".nimble-roll-formula").textContent())).toBe("1d20 + 1d8 + 3");
  });

  it("holds Assess to the shifted DC and the natural 1", async () => {
    const page = await tiersTable({ dcShift: 2 });
    await page.evaluate(() => hero("Wren").sheet.render(true));
    async function assess(d20) {
      const count = await page.locator(".nimble-chat-card p").count();
      await page.evaluate((d20) => sandbox.fixDice([d20]), d20);
      await press(page, "Assess");
      await page.getByRole("button", { name: "Roll", exact: true }).click();
      return page.locator(".nimble-chat-card p").nth(count).textContent();
    }
    expect(await assess(9)).toBe("DC 14: Wren learns nothing.");
    expect(await assess(10)).toBe("DC 14: Wren may ask a question.");
    await page.evaluate(() => api.adjustTiers(hero("Wren"), { skill: "insight", amount: 9 }));
    expect(await assess(1)).toBe("DC 14: Wren learns nothing.");
    await configure(page, { state: "off" });
    expect(await assess(9)).toBe("DC 12: Wren may ask a question.");
  });

  it("keeps a mentor's name out of the formula and the markup", async () => {
    const page = await tiersTable({ mentoring: true }, { adopted: ["Korga", "Wren"] });
    const total = await page.evaluate(async () => {
      await hero("Korga").update({ name: "<i id=injected>] + 9d9[@level" });
      await api.mentor(game.actors.get("Korga00000000000"), hero("Wren"), "might");
      sandbox.fixDice([10]);
      return (await hero("Wren").rollSkillCheckToChat("might", { skipRollDialog: true })).rolls[0].total;
    });
    expect(total).toBe(13);
    expect(await page.locator(".nimble-chat-card").textContent()).toContain("Trained, lent by i id=injected");
    expect(await page.locator("#injected").count()).toBe(0);
  });
});

describeBrowser("the self-check of Nimble's interface", () => {
  it.each([
    ["rollSkillCheck", "A skill roll passes through"],
    ["triggerLevelUp", "level-up passes through"],
    ["getDefaultSkillCheckData", "uses another stat"],
  ])("notices when %s no longer reaches the module, and writes nothing", async (method, line) => {
    const page = await openTable({ system: "nimble" });
    await equip(page);
    const { before, after, writes } = await page.evaluate(async (method) => {
      const { prototype } = CONFIG.NIMBLE.Actor.documentClasses.character;
      const own = prototype.getDefaultSkillCheckData;
      const faults = async () =>
        (await api.selfCheck()).features.flatMap(({ feature, faults }) => (feature.startsWith("tiers") ? faults : []));
      const before = await faults();
      prototype[method] = method === own.name ? own : async () => ({});
      return { before, after: await faults(), writes: sandbox.writes };
    }, method);
    expect({ before, after, writes }).toEqual({ before: [], after: [expect.stringContaining(line)], writes: 0 });
  });
});

describeBrowser("checks against a DC", () => {
  it("decides by the total, or by the kept d20's 1 and 20, and refuses bad requests", async () => {
    const page = await tiersTable({}, { adopted: ["Wren", "Korga", "Bram"] });
    const finesse = { skill: "finesse", dc: 15 };
    expect(await check(page, "Wren", finesse, [8])).toMatchObject({ total: 15, success: true });
    expect(await check(page, "Wren", finesse, [7])).toMatchObject({ total: 14, success: false });
    const easy = { skill: "might", difficulty: "easy" };
    expect(await check(page, "Korga", easy, [1])).toMatchObject({ total: 14, dc: 8, success: false, natural: 1 });
    expect(await page.locator(".vp-outcome").last().innerText()).toMatch(/Failure \(natural 1\)/);
    expect(await check(page, "Sable", { skill: "arcana", dc: 9, modifier: -2 }, [7])).toMatchObject({ total: 9 });

    await configure(page, { dicey: true, dcShift: 2 });
    expect(await check(page, "Korga", { ...easy, advantage: -1 }, [17, 6, 3, 11])).toMatchObject({ total: 22, dc: 10 });
    expect(await check(page, "Korga", { ...easy, advantage: 1 }, [1, 9, 1, 1])).toMatchObject({
      d20: 9,
      success: true,
    });
    expect(await check(page, "Bram", { skill: "finesse", dc: 18 }, [20, 4])).toMatchObject({
      total: 16,
      natural: 20,
      success: true,
    });
    const odds = await page.evaluate(() => api.checkOdds(hero("Wren"), { skill: "finesse", dc: 13 }));
    expect(odds).toEqual({ dc: 15, numerator: 27, denominator: 40, percent: 67.5 });

    const player = await asPlayer(page, "player");
    const cards = await player.evaluate(() => game.messages.size);
    for (const [name, request, reason] of [
      ["Wren", { skill: "juggling", dc: 10 }, "needs a skill"],
      ["Wren", { skill: "lore" }, "either a DC or a difficulty"],
      ["Wren", { ...finesse, difficulty: "easy" }, "not both"],
      ["Wren", { skill: "lore", dc: 1.5 }, "dc"],
      ["Wren", { ...finesse, stat: "will" }, "switched off"],
      ["Old Maud", finesse, "not a hero"],
      ["Korga", finesse, "Korga"],
    ])
      await expect(check(player, name, request, []), reason).rejects.toThrow(reason);
    expect(await player.evaluate(() => game.messages.size)).toBe(cards);
  });

  it("rolls from its window, with the chance shown first", async () => {
    const page = await tiersTable({ flexibleStats: true, dcShift: 1 }, { adopted: ["Wren"] });
    await page.evaluate(() => hero("Wren").sheet.render(true));
    await page.getByRole("button", { name: "Check", exact: true }).click();
    const [selector, status] = ["form[id^=vp-skillCheck]", page.locator(".vp-check-preview")];
    await page.locator("[name=skill]").selectOption("finesse");
    await page.getByLabel("Challenging").check();
    await expect.poll(() => status.innerText()).toMatch(/1d20 \+ 7.*60% to succeed against Challenging, DC 16/s);
    await expectAccessible(page, selector);
    await expectFits(page, selector);
    await screenshot(page, selector, "skill-check");

    await page.getByLabel("Or type a DC").fill("0");
    await page.keyboard.press("Enter");
    await expect.poll(() => page.locator("[data-action=roll]").isDisabled()).toBe(true);
    await page.getByLabel("Or type a DC").fill("9");
    await page.evaluate(() => sandbox.fixDice([3]));
    await page.keyboard.press("Tab");
    await page.locator("[data-action=roll]").click();
    expect(await page.locator(".vp-check-card").innerText()).toMatch(/DC 10 \(9 raised by 1\).*Success/s);
    await screenshot(page, ".chat-message:has(.vp-check-card)", "skill-check-card");
  });

  it("rolls a Facet alone, with a skill, and from the system's dialog", async () => {
    const page = await tiersTable({ facets: true }, { adopted: [] });
    await page.evaluate(() => api.setFacet(hero("Bram"), { name: "Deckhand", stat: "strength" }));
    expect(await check(page, "Bram", { facet: "deckhand", dc: 14 }, [10])).toMatchObject({ total: 14, success: true });
    const request = { skill: "lore", facet: "Deckhand", stat: "intelligence", dc: 14 };
    expect(await check(page, "Bram", request, [10])).toMatchObject({ total: 11 });
    expect(await check(page, "Bram", { skill: "lore", dc: 14 }, [10])).toMatchObject({ total: 9 });

    await page.evaluate(() => void hero("Bram").rollSkillCheckToChat("lore"));
    await page.getByLabel("Deckhand (Trained)").check();
    expect(withoutLabels(await page.locator(".vp-roll-formula").textContent())).toBe("1d20 + 4");
    await page.keyboard.press("Escape");
    await page.evaluate(() => hero("Bram").sheet.render(true));
    await page.locator(".vp-sheet-facets button").click();
    await expect.poll(() => page.locator(".vp-check-preview strong").textContent()).toBe("1d20 + 4");
  });
});
