import { expect, it } from "vitest";
import { describeBrowser, expectAccessible, expectFits, joinTable, openTable, screenshot, settle } from "../support";
import { call, dismissRules, setLevel, switchOn } from "./support";

const DIALOG = "form[id^=vp-levelUp]";
const option = (page, choice, value) => page.locator(`.vp-option[data-choice="${choice}"][data-value="${value}"]`);
const potency = (page, name, skill) =>
  page.evaluate(
    ([actor, slug]) =>
      game.actors.getName(actor).skills[slug].modifiers.find(({ type }) => type === "potency")?.modifier ?? 0,
    [name, skill],
  );
const cards = (page) => page.locator(".chat-log .vp-card").count();

describeBrowser("the level-up dialog", () => {
  it("opens for the player who levelled, covers a jump, saves once, and undoes", async () => {
    const gm = await openTable({ system: "pf2e" });
    await switchOn(gm, "abp");
    await setLevel(gm, "Mira", 1);
    const player = await joinTable(gm, { user: "player" });
    await dismissRules(player);
    await setLevel(player, "Mira", 13);
    const dialog = player.locator(DIALOG);
    await dialog.getByText("Level 1 → 13").waitFor();
    expect(await gm.locator(DIALOG).count()).toBe(0);

    const confirm = dialog.getByRole("button", { name: "Confirm" });
    expect(await confirm.isDisabled()).toBe(true);
    await option(player, "abp.3.new", "stealth").click();
    await expect.poll(() => option(player, "abp.6.new", "stealth").getAttribute("aria-disabled")).toBe("true");
    expect(await dialog.locator(".vp-footer [role=status]").textContent()).toContain("Still to choose");
    await expectFits(player, DIALOG);
    await expectAccessible(player, DIALOG);
    await screenshot(player, DIALOG, "level-up-jump");
    await option(player, "abp.6.new", "thievery").click();
    await option(player, "abp.9.raise2", "thievery").click();
    await option(player, "abp.13.new", "athletics").click();
    expect(await potency(player, "Mira", "stealth")).toBe(0);

    const saves = await player.evaluateHandle(() => {
      const seen = [];
      Hooks.on("updateActor", (actor) => seen.push(actor.name));
      return seen;
    });
    await confirm.dblclick();
    await dialog.waitFor({ state: "detached" });
    await settle(gm);
    expect(await saves.jsonValue()).toEqual(["Mira"]);
    expect(await cards(gm)).toBe(1);
    const spread = () => Promise.all(["stealth", "thievery", "athletics"].map((skill) => potency(gm, "Mira", skill)));
    expect(await spread()).toEqual([2, 2, 1]);

    await call(player, "open", "levelUp", "@Mira");
    await dialog.getByRole("button", { name: "Road ahead" }).click();
    expect(await dialog.locator(".vp-road > li").last().textContent()).toContain("20");
    await expectAccessible(player, DIALOG);
    await screenshot(player, DIALOG, "level-up-road");
    await dialog.getByRole("button", { name: "History" }).click();
    await dialog.getByRole("button", { name: "Undo" }).click();
    await expect.poll(() => dialog.getByText("Undone").count()).toBe(4);
    await expectAccessible(player, DIALOG);
    await screenshot(player, DIALOG, "level-up-history");
    await expect.poll(spread).toEqual([0, 0, 0]);
  });

  it("works by keyboard, keeps focus through a redraw, and spends nothing on Escape", async () => {
    const page = await openTable({ system: "pf2e", foundry: 14 });
    await switchOn(page, "abp");
    const pickStealth = async () => {
      await call(page, "open", "levelUp", "@Mira");
      await option(page, "abp.3.new", "stealth").focus();
      await page.keyboard.press("Enter");
      await page.locator('.vp-option[aria-pressed="true"]:focus').waitFor();
    };
    await pickStealth();
    await screenshot(page, DIALOG, "level-up");
    await page.keyboard.press("Escape");
    await page.locator(DIALOG).waitFor({ state: "detached" });
    expect(await page.evaluate(() => sandbox.writes)).toBe(0);

    await pickStealth();
    while (!(await page.locator("[data-action=confirm]:focus").count())) await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await expect.poll(() => potency(page, "Mira", "stealth")).toBe(1);
  });

  it("keeps Confirm in view at twice the text size", async () => {
    const page = await openTable({ system: "pf2e" });
    await switchOn(page, "abp");
    await page.addStyleTag({ content: "html { font-size: 200% !important }" });
    await call(page, "open", "levelUp", "@Torvald");
    await expectFits(page, DIALOG);
    const button = await page.locator("[data-action=confirm]").boundingBox();
    expect(button.y + button.height).toBeLessThanOrEqual(768);
    expect((await page.locator(`${DIALOG} .vp-scroll`).boundingBox()).height).toBeGreaterThan(200);
  });

  it("drops a draft that someone else has overtaken, and says why", async () => {
    const gm = await openTable({ system: "pf2e" });
    await switchOn(gm, "abp");
    const player = await joinTable(gm, { user: "player" });
    await dismissRules(player);
    await call(player, "open", "levelUp", "@Mira");
    await option(player, "abp.3.new", "stealth").click();
    await call(gm, "choose", "@Mira", "abp.3.new", "thievery");
    await player.getByText("This choice has already been made").waitFor();
    await player.getByRole("button", { name: "Done" }).click();
    expect([await potency(player, "Mira", "stealth"), await potency(player, "Mira", "thievery")]).toEqual([0, 1]);
  });

  it("keeps both of two saves made at once, applies one, and reports the other", async () => {
    const gm = await openTable({ system: "pf2e" });
    await switchOn(gm, "abp");
    await call(gm, "choose", "@Mira", "abp.3.new", "thievery");
    // What a second client writes when it has not yet heard of the first save.
    await gm.evaluate(() => {
      const mira = game.actors.getName("Mira");
      const [entry] = Object.values(mira.getFlag("variant-progression", "progress").ledger);
      return mira.setFlag("variant-progression", "progress.ledger.rival", { ...entry, save: "~", value: "stealth" });
    });
    const { problems } = await call(gm, "progress", "@Mira");
    expect(problems.map(({ kind }) => kind)).toEqual(["conflict"]);
    expect([await potency(gm, "Mira", "stealth"), await potency(gm, "Mira", "thievery")]).toEqual([0, 1]);
  });

  it("will not undo a save that reaches into a variant that is off", async () => {
    const page = await openTable({ system: "pf2e" });
    await call(page, "configure", { abp: { state: "on" }, twentySided: { state: "on", startingLevel: 1 } });
    const [{ id }] = (await call(page, "pending", "@Mira")).filter(({ options }) => options[0]?.value === "roll");
    await call(page, "choose", "@Mira", id, "roll");
    const milestone = (await call(page, "pending", "@Mira")).find(
      ({ options }) => options.length > 1 && options.some(({ value }) => value === "gem"),
    );
    await call(page, "save", "@Mira", [
      { id: "abp.3.new", value: "stealth" },
      { id: milestone.id, value: "gem" },
    ]);
    await call(page, "configure", { twentySided: { state: "off" } });
    await expect(call(page, "undo", "@Mira")).rejects.toThrow(/off/);
    await expect(call(page, "choose", "@Mira", milestone.id, "gem")).rejects.toThrow(/20-Sided.* not in force/);
    expect(await potency(page, "Mira", "stealth")).toBe(1);
    await switchOn(page, "twentySided");
    await call(page, "undo", "@Mira");
    expect(await potency(page, "Mira", "stealth")).toBe(0);
  });

  it("closes when the unlinked token that it is for is deleted", async () => {
    const page = await openTable({ system: "pf2e" });
    await switchOn(page, "abp");
    await page.evaluate(async () => {
      const data = { name: "Double", actorId: game.actors.getName("Mira").id };
      const [token] = await canvas.scene.createEmbeddedDocuments("Token", [data]);
      await game.modules.get("variant-progression").api.open("levelUp", token.actor);
    });
    await call(page, "open", "levelUp", "@Mira");
    expect(await page.locator(DIALOG).count()).toBe(2);
    await page.evaluate(() => canvas.scene.tokens.getName("Double").delete().then(Boolean));
    await expect.poll(() => page.locator(DIALOG).count()).toBe(1);
  });

  it("refuses what a user may not do, and changes nothing", async () => {
    const gm = await openTable({ system: "pf2e" });
    await switchOn(gm, "abp");
    const stranger = await joinTable(gm, { user: "player2" });
    const twice = [0, 1].map(() => ({ id: "abp.3.new", value: "stealth" }));
    await expect(call(stranger, "choose", "@Mira", "abp.3.new", "stealth")).rejects.toThrow("You do not own Mira");
    await expect(call(stranger, "configure", { abp: { state: "off" } })).rejects.toThrow("Only a GM");
    await expect(call(gm, "choose", "@Mira", "abp.6.new", "stealth")).rejects.toThrow("no open choice “abp.6.new”");
    await expect(call(gm, "choose", "@Mira", "abp.3.new", "perception")).rejects.toThrow("no such skill");
    await expect(call(gm, "save", "@Mira", twice)).rejects.toThrow("answered twice");
    await expect(call(gm, "save", "@Mira", [{ value: 1 }])).rejects.toThrow("answers.0.id: is missing");
    await expect(call(gm, "pending", "Mira")).rejects.toThrow("needs an actor");
    await expect(call(gm, "undo", "@Mira")).rejects.toThrow("nothing to undo");
    await expect(call(gm, "open", "nowhere")).rejects.toThrow("no window “nowhere”");
    const preview = await call(gm, "preview", "@Mira", twice.slice(1));
    expect(preview.pending).toEqual([]);
    expect(await gm.evaluate(() => sandbox.writes)).toBe(0);
  });
});
