import { beforeAll, expect, test } from "vitest";
import { describeBrowser, expectAccessible, expectFits, joinTable, screenshot, settle } from "../support";
import { addShorthands, openLevelZero } from "./table";

const DIALOG = "form[id^=vp-levelUp]";
const PARTY = "#vp-levelZeroParty";
const GRADUATION = "form[id^=vp-graduation]";

async function inspect(page, selector, name) {
  await expectAccessible(page, selector);
  await expectFits(page, selector);
  await screenshot(page, selector, name);
}

describeBrowser("a player's character from commoner to level 1", () => {
  let gm;
  let player;
  const option = (choice, text) =>
    player.locator(`${DIALOG} button.vp-option[data-choice="levelZero.${choice}"]`, { hasText: text });
  const read = (page, expression) => expect.poll(() => page.evaluate(expression));
  const closeWindows = (page) =>
    page.evaluate(() =>
      Promise.all(
        [...foundry.applications.instances.values()].filter(({ id }) => id.startsWith("vp-")).map((app) => app.close()),
      ),
    );

  beforeAll(async () => {
    gm = await openLevelZero({ track: "staged" });
    player = await joinTable(gm, { user: "player" });
    await addShorthands(player);
    await player.locator("#vp-tableRules").waitFor();
    await closeWindows(player);
  });

  test("is built from the sheet's badge in six clicks, with 9 HP, AC 14 and 5 gp", async () => {
    await player.evaluate(() => void pip.sheet.render(true));
    await player.locator(".vp-badge").click();
    await option("skill.1", "Stealth").click();
    expect(await option("skill.2", "Athletics").getAttribute("aria-disabled")).toBe("true");
    await option("skill.2", "Medicine").click();
    await inspect(player, DIALOG, "level-zero-build");
    await option("skill.3", "Nature").click();
    await option("weapon", "Dagger").click();
    await player.locator(`${DIALOG} [data-action=confirm]`).click();

    await read(player, "pip.inventory.coins.goldValue").toBe(5);
    const numbers = await player.evaluate(() => ({
      hp: pip.system.attributes.hp.max,
      ac: pip.armorClass.value,
      saves: [pip.saves.fortitude.mod, pip.saves.reflex.mod, pip.saves.will.mod, pip.perception.mod],
      strikes: pip.system.actions.map((strike) => strike.totalModifier),
      simple: pip.system.proficiencies.attacks.simple.rank,
      skills: trained(pip),
      options: pip.getRollOptions().filter((option) => option.startsWith("skill:stealth")),
      classDC: pip.classDC,
      stored: [pip._source.system.skills, pip._source.system.proficiencies],
    }));
    expect(numbers).toEqual({
      hp: 9,
      ac: 14,
      saves: [3, 4, 2, 2],
      strikes: [4, 4],
      simple: 0,
      skills: ["athletics", "medicine", "nature", "stealth"],
      options: ["skill:stealth:rank:1"],
      classDC: null,
      stored: await player.evaluate(() => [blank.system.skills, blank.system.proficiencies]),
    });
  });

  test("shows 800 XP on a sheet that never saves it, and cannot promote itself early", async () => {
    await closeWindows(player);
    expect(await player.locator('[name="system.details.xp.max"]').inputValue()).toBe("800");
    await player.locator('[name="system.details.xp.value"]').fill("760");
    await player.keyboard.press("Tab");
    await read(player, "pip._source.system.details.xp").toMatchObject({ value: 760, max: 1000 });
    expect(await player.evaluate(() => api.pending(pip))).toEqual([]);
    expect(await player.evaluate(() => refusal(api.promote(pip)))).toBe("Only a GM can do this.");
    expect(await player.evaluate(() => refusal(api.takeFirstClass(pip, "Rogue")))).toMatch(/an apprentice first/);
  });

  test("becomes an apprentice at 840 XP, with 40 left and the same level and HP", async () => {
    await player.evaluate(() => pip.update({ "system.details.xp.value": 840 }));
    await player.locator(".vp-badge").click();
    await option("class", "Fighter").click();
    await option("classSkill.1", "Acrobatics").click();
    await option("martialWeapon", "Rapier").click();
    await inspect(player, DIALOG, "level-zero-apprentice");
    await player.locator(`${DIALOG} [data-action=confirm]`).click();
    await read(player, "pip.system.details.xp.value").toBe(40);
    expect(
      await player.evaluate(() => {
        const { attacks, defenses } = pip.system.proficiencies;
        const ranks = [attacks.simple, attacks["weapon-base-rapier"], defenses.light, attacks.martial, defenses.medium];
        return [pip.level, pip.system.attributes.hp.max, pip.skills.acrobatics.mod, ranks.map(({ rank }) => rank)];
      }),
    ).toEqual([0, 9, 4, [1, 1, 1, 0, 0]]);
  });

  test("appears in the GM's window with the party's gaps and budget", async () => {
    await settle(gm, player);
    await gm.evaluate(async () => {
      for (const name of ["<b>Wren</b>", "Odo", "Tamsin"]) await novice(name);
      await build(game.actors.getName("Odo"));
      await api.open("levelZeroParty");
    });
    await gm.locator(`${PARTY} summary`).click();
    const text = await gm.locator(PARTY).innerText();
    expect(text).toMatch(/Pip\s+Apprentice Fighter\s+40 \/ 800/);
    expect(text).toContain("<b>Wren</b>");
    expect(text).toMatch(/40 gp in all.*30 gp/);
    expect(text).toMatch(/Stealth\s+Pip\s+\+4\s+50%/);
    const untrained = await gm.locator(`${PARTY} .vp-tag.warning`).allInnerTexts();
    expect(untrained).toContain("Arcana");
    expect(untrained).not.toContain("Medicine");
    await gm.locator(`${PARTY} summary`).click();
    await inspect(gm, PARTY, "level-zero-party");
  });

  test("waits while one click promotes the commoners, and a second asks before going further", async () => {
    await gm.getByText("Promote 3 commoners to apprentice").click();
    await gm.getByText("Promote 4 characters to level 1").click();
    await gm.locator("dialog", { hasText: "<b>Wren</b>" }).locator("[data-action=no]").click();
    const { members } = await gm.evaluate(() => api.levelZeroReport());
    expect(members.map(({ stage }) => stage)).toEqual(Array(4).fill("apprentice"));
  });

  test("graduates as an ordinary fighter with 19 HP, earlier skills and no second purse", async () => {
    await closeWindows(player);
    expect(await player.evaluate(() => refusal(api.takeFirstClass(pip, "Rogue")))).toMatch(/takes 800 XP/);
    await player.evaluate(() => pip.update({ "system.details.xp.value": 810 }));
    await player.locator(".vp-level-zero-bar button").click();
    const next = player.locator(`${GRADUATION} [name=next]`);
    expect(await player.locator(`${GRADUATION} option:checked`).innerText()).toBe("Fighter");
    expect(await next.isDisabled()).toBe(true);
    await player.locator(`${GRADUATION} select`).selectOption({ label: "Wizard" });
    await player.getByText("another class: Fighter").waitFor();
    await player.locator(`${GRADUATION} select`).selectOption({ label: "Fighter" });
    await player.locator(`${GRADUATION} [data-value=str]`).click();
    await inspect(player, GRADUATION, "level-zero-class");
    await next.click();
    await player.getByText("Fighter skills (4 of 4)").waitFor();
    await player.locator(GRADUATION).getByLabel("Society").check();
    await player.getByText("5 skills are chosen").waitFor();
    await player.locator(GRADUATION).getByLabel("Nature").uncheck();
    await inspect(player, GRADUATION, "level-zero-graduation");
    await next.click();
    await player.locator(GRADUATION).waitFor({ state: "detached" });

    await settle(gm, player);
    const [graduate, ordinary] = await gm.evaluate(async () => {
      const fighter = (await game.packs.get("pf2e.classes").getDocuments()).find(({ name }) => name === "Fighter");
      const twin = await novice("Twin");
      const skills = Object.fromEntries(
        ["acrobatics", "medicine", "society", "stealth"].map((key) => [key, { rank: 1 }]),
      );
      await twin.update({ system: { skills, details: { level: { value: 1 } } } });
      await twin.createEmbeddedDocuments("Item", [fighter.toObject()]);
      return [pip, twin].map(({ system, skills, saves, armorClass }) => ({
        hp: system.attributes.hp.max,
        str: system.abilities.str.mod,
        xp: system.details.xp.max,
        proficiencies: system.proficiencies,
        numbers: [armorClass.value, ...Object.values({ ...skills, ...saves }).map(({ mod }) => mod)],
      }));
    });
    expect(graduate).toEqual(ordinary);
    expect(graduate).toMatchObject({ hp: 19, str: 3, xp: 1000 });
    expect(
      await player.evaluate(async () => [
        pip.system.attributes.hp.value,
        pip.system.details.xp.value,
        pip.inventory.coins.goldValue,
        await api.pending(pip),
        (await api.progress(pip)).problems,
      ]),
    ).toEqual([19, 10, 5, [], []]);
    expect(await player.locator(DIALOG).count()).toBe(0);
  });

  test("is followed to level 1 by the rest, whose graduation the GM can see", async () => {
    await gm.getByText("Promote 3 characters to level 1").click();
    await gm.locator("dialog [data-action=yes]").click();
    await expect.poll(() => gm.locator(`${PARTY} tr`, { hasText: "Level 1, graduating" }).count()).toBe(3);
    expect(await gm.locator(DIALOG).count()).toBe(0);
  });
});

describeBrowser("a skill that both the background and a feat train", () => {
  test("gives one more free pick", async () => {
    const page = await openLevelZero();
    const picks = await page.evaluate(async () => {
      const count = async () => (await api.pending(pip)).filter(({ id }) => id.startsWith("levelZero.skill")).length;
      const train = (skill) => {
        const rules = [{ key: "ActiveEffectLike", mode: "upgrade", path: `system.skills.${skill}.rank`, value: 1 }];
        const system = { category: "ancestry", level: { value: 1 }, traits: { value: [] }, rules };
        return pip.createEmbeddedDocuments("Item", [{ name: "Folk Lore", type: "feat", system }]);
      };
      await train("occultism");
      const withAnother = await count();
      await train(pip.background.system.trainedSkills.value[0]);
      return [withAnother, await count()];
    });
    // 2 + Intelligence 1, and then the replacement.
    expect(picks).toEqual([3, 4]);
  });
});
