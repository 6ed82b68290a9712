import { beforeAll, expect, test } from "vitest";
import { call, switchOn } from "../shared/support";
import { describeBrowser, openTable } from "../support";
import { drop, expectPresentable, figure, foe, lastNotification, select, stage, uuidOf } from "./support";

describeBrowser("the encounter builder", () => {
  let page;
  let builder;
  beforeAll(async () => {
    page = await openTable({ system: "pf2e", world: "encounters" });
    builder = page.locator("#vp-encounter");
    await page.evaluate(() => ui.sidebar.changeTab("combat"));
  });

  const tracker = () =>
    expect.poll(async () => (await page.locator(".encounter-metrics").innerText()).replace(/\s+/g, " "));
  const fight = async (pattern) => {
    await select(page, pattern);
    await page.getByRole("button", { name: "Add selected" }).click();
    await page.locator(".encounter-metrics").waitFor();
  };
  const press = (name) => builder.getByRole("button", { name, exact: true }).click();

  test("uses the standard table with no variant on, and leaves the tracker to the system", async () => {
    const foes = [
      foe("Ogre <b>Chief</b>", 11),
      foe("Guard", 7),
      foe("Guard", 7),
      foe("Rat", 1),
      foe("Pit", 10, { type: "hazard" }),
    ];
    await stage(page, [9, 9, 9, 9], foes);
    expect(await call(page, "encounter", { partyLevel: 5, partySize: 4, creatures: [8, 2, 2] })).toEqual({
      xp: 150,
      threat: "extreme",
      award: 150,
    });
    await fight("Ogre|Guard|Rat");
    await tracker().toContain("Extreme (130/160 XP");
    await select(page, "nobody");
    expect(await page.locator(".vp-open-encounter").count()).toBe(0);
    await call(page, "open", "encounter");
    await figure(builder, "xp").toBe("120 XP");
    expect(await builder.locator(".vp-note").innerText()).toContain("tracker shows 130 XP (Extreme)");
  });

  test("follows the variant at once, and so does the tracker", async () => {
    await switchOn(page, "noLevel");
    await figure(builder, "each").toBe("60 | 26 | 0");
    await tracker().toBe("Threat: Severe (112/120 XP, party level 9) Award: 112 XP");
    expect(await builder.locator("tbody th").allInnerTexts()).toEqual([
      "Ogre <b>Chief</b>",
      "Guard",
      "Rat Below the table",
    ]);
    expect(await builder.locator(".vp-note").innerText()).toContain("5 or more levels below the party");
  });

  test("follows a token that is made elite, as the tracker does", async () => {
    await page.evaluate(() =>
      canvas.tokens.placeables.find(({ name }) => name.startsWith("Ogre")).actor.applyAdjustment("elite"),
    );
    await figure(builder, "xp").toBe("124 XP");
    await tracker().toContain("Extreme (124/160 XP");
  });

  test("rates the combat, not the one foe whose turn it is, and drops a foe who changes sides", async () => {
    const setAlliance = (alliance) =>
      page.evaluate(
        (side) =>
          canvas.tokens.placeables
            .find(({ name }) => name.startsWith("Ogre"))
            .actor.update({ "system.details.alliance": side })
            .then(Boolean),
        alliance,
      );
    await builder.getByRole("button", { name: "Close" }).click();
    await builder.waitFor({ state: "detached" });
    await select(page, "Ogre");
    await page.getByRole("button", { name: "Encounter builder" }).click();
    await figure(builder, "xp").toBe("124 XP");
    await setAlliance("party");
    await figure(builder, "xp").toBe("52 XP");
    await tracker().toContain("(52/60 XP");
  });

  test("says when linked tokens were counted once, and leaves typing alone while Hit Points change", async () => {
    await page.evaluate(async () => {
      const twin = { name: "Twin", actorId: game.actors.getName("Rat").id, actorLink: true };
      await canvas.scene.createEmbeddedDocuments("Token", [twin, twin]);
    });
    await select(page, "Twin");
    await press("Selected tokens");
    await builder.getByText("count as one creature: Rat").waitFor();
    await builder.getByLabel("Levels").pressSequentially("1");
    await page.evaluate(() =>
      game.actors.getName("Hero 1").update({ "system.attributes.hp.temp": 3 }).then(sandbox.settled),
    );
    await page.keyboard.type("0");
    await page.keyboard.press("Enter");
    await figure(builder, "each").toBe("0 | 48");
  });

  test("takes the selected tokens in one click, then dropped actors and typed levels", async () => {
    await select(page, "Guard");
    await page.getByRole("button", { name: "Encounter builder" }).click();
    await figure(builder, "xp").toBe("52 XP");
    await figure(builder, "room").toContain("28 XP left");
    await drop(builder, await uuidOf(page, "Pit"));
    await builder.getByLabel("Levels").fill("11");
    await page.keyboard.press("Enter");
    await figure(builder, "each").toBe("26 | 10 | 60");
    await builder.getByLabel("Characters").fill("5");
    await page.keyboard.press("Tab");
    await figure(builder, "award").toBe("Each character earns 97 XP");
    await figure(builder, "threat").toBe("Severe");
    expect(await builder.getByLabel("Levels").inputValue()).toBe("");
    const [fill, severe] = await Promise.all(
      [".vp-budget-fill", '[aria-current="true"]'].map((part) => builder.locator(part).boundingBox()),
    );
    expect((fill.x + fill.width - severe.x) / severe.width).toBeCloseTo((122 - 100) / (150 - 100), 1);
    await expectPresentable(page, "encounter");
    await builder.getByRole("button", { name: "Level 7 26 XP up to 1" }).click();
    await figure(builder, "xp").toBe("148 XP");
  });

  test("names what is wrong, and keeps what it had", async () => {
    await builder.getByLabel("Levels").fill("3, ogre");
    await press("Add");
    await lastNotification(page).toContain("Levels: “ogre” is not a level");
    await builder.getByLabel("Party level").fill("40");
    await page.keyboard.press("Tab");
    await lastNotification(page).toBe("Party level: must be at most 20, not 40.");
    await drop(builder, await uuidOf(page, "Party"));
    await lastNotification(page).toBe("Party is not a creature or a hazard.");
    await figure(builder, "xp").toBe("148 XP");
    await expect(call(page, "encounter", { partyLevel: 1, partySize: 0 })).rejects.toThrow(
      "partySize: must be at least 1, not 0.",
    );
    await stage(page, []);
    await press("Clear");
    await expect.poll(() => builder.locator(".vp-verdict").innerText()).toContain("Party level: the party is empty");
  });

  test("counts a level 0 party as level −1, in the tracker too, until that is switched off", async () => {
    await stage(page, [0, 0, 0, 0], [foe("Rat", -1), foe("Rat", -1)]);
    await switchOn(page, "levelZero");
    await fight("Rat");
    await press("Combat");
    await figure(builder, "each").toBe("40");
    await tracker().toContain("Moderate (80/80 XP, party level -1)");
    await call(page, "configure", { levelZero: { treatAsMinusOne: false } });
    await tracker().toContain("Moderate (64/80 XP, party level 0)");
    await call(page, "configure", { levelZero: { treatAsMinusOne: true }, noLevel: { state: "off" } });
    expect(await call(page, "encounter", { partyLevel: 0, partySize: 4, creatures: [-1, -1] })).toEqual({
      xp: 80,
      threat: "moderate",
      award: 80,
    });
    await fight("Hero [123]");
    await tracker().toContain("Award: 80 XP");
    await expect
      .poll(() => builder.locator(".vp-note").last().innerText())
      .toContain("all 4 party members: 80 XP each");
  });

  test("passes its self-check, which notices when the tracker is not corrected", async () => {
    const outcome = async () =>
      (await call(page, "selfCheck")).features.find(({ feature }) => feature === "gm.tracker");
    expect(await outcome()).toMatchObject({ agreed: 6, faults: [] });
    await page.evaluate(() => void (CONFIG.Combat.documentClass.prototype.analyze = () => ({ budget: { spent: 12 } })));
    expect((await outcome()).faults).toEqual([expect.stringContaining("combat tracker")]);
  });
});
