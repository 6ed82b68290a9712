import { afterEach, beforeAll, expect, test } from "vitest";
import { addHelpers } from "../abp/support";
import { call, configOf, dismissRules, setLevel } from "../shared/support";
import { describeBrowser, joinTable, openTable, screenshot, settle } from "../support";
import { addFeatHelpers, findings, inspect, SLAM_DOWN } from "./support";

describeBrowser("a GM who sets up a themed list", () => {
  test("is warned of an empty list, and keeps the panel's unsaved switch while the picker saves", async () => {
    const gm = await openTable({ system: "pf2e" });
    await call(gm, "open", "settings");
    const [panel, picker] = [gm.locator("#vp-settings"), gm.locator("#vp-archetypePicker")];
    await panel.getByRole("group", { name: "Free Archetype" }).getByRole("button", { name: "On" }).click();
    await panel.getByLabel("Free slots take").selectOption("list");
    await panel.getByText("no archetype is chosen").waitFor();
    await panel.getByRole("button", { name: "Edit" }).first().click();
    for (const name of ["Lamplighter", "Ferryman", "Save"])
      await picker.getByRole("button", { name, exact: true }).click();
    await panel
      .getByText(/Lamplighter.*Ferryman/)
      .first()
      .waitFor();
    await panel.getByRole("button", { name: "Save" }).click();
    await expect
      .poll(async () => (await configOf(gm)).freeArchetype)
      .toMatchObject({ state: "on", scope: "list", archetypes: ["Lamplighter", "Ferryman"] });
  });
});

describeBrowser("Free Archetype at the table", () => {
  let gm, player;
  const held = () =>
    gm.evaluate(() => slotted(game.actors.getName("Mira")).filter((line) => line.startsWith("archetype")));
  const dropOn = (page, name, slot) =>
    page.evaluate(([one, id]) => drop(game.actors.getName("Mira"), one, id).then(Boolean), [name, slot]);

  beforeAll(async () => {
    gm = await openTable({ system: "pf2e" });
    await call(gm, "configure", { freeArchetype: { state: "on", scope: "single", archetypes: ["Lamplighter"] } });
    player = await joinTable(gm, { user: "player" });
    await dismissRules(player);
    for (const page of [gm, player]) await Promise.all([addHelpers(page), addFeatHelpers(page)]);
  });
  afterEach(() =>
    Promise.all([gm, player].map((page) => page.evaluate(() => closeWindows().then(() => ui.notifications.clear())))),
  );

  test("an empty slot shows after a level-up, with a browser of what is legal", async () => {
    await setLevel(player, "Mira", 8);
    await screenshot(player, '[id^="vp-levelUp"].application', "archetype-level-up");
    await player.getByRole("button", { name: "Browse the feats for this slot" }).first().click();
    await expect.poll(() => player.locator(".vp-feat b").allInnerTexts()).toEqual(["Lamplighter Dedication"]);
    await player.getByRole("button", { name: "Take Lamplighter Dedication" }).click();
    await expect.poll(held).toEqual(["archetype-2 Lamplighter Dedication"]);
    await player.getByRole("button", { name: "Take Steady Flame" }).waitFor();
  });

  test("a player asks for an exception from the refusal, and the GM grants it", async () => {
    await dropOn(player, "Ferryman Dedication", "archetype-4");
    await player.getByRole("button", { name: "Ask the GM" }).click();
    await expect.poll(() => findings(gm)).toContain("asks for an exception");
    await expect(call(player, "declineArchetypeFeat", "@Mira", "Ferryman Dedication")).rejects.toThrow("Only a GM");
    await call(gm, "open", "archetypeFeats", "@Mira");
    await gm.getByLabel("Show refused feats").check();
    await gm.getByText("too high").first().waitFor();
    await inspect(gm, "archetypeFeats", "archetype-request");
    await gm.locator(".vp-header").getByRole("button", { name: "Allow" }).click();
    await expect.poll(held).toContain("archetype-4 Ferryman Dedication");
    expect((await call(gm, "progress", "@Mira")).state.freeArchetype).toMatchObject({
      requests: [],
      exceptions: [{ name: "Ferryman Dedication" }],
    });
  });

  test("the GM adds a borrowed feat from the refusal", async () => {
    await gm.evaluate((source) => Item.create({ ...source, name: "Pole <b>Vault</b>" }).then(Boolean), SLAM_DOWN);
    await dropOn(gm, "Pole <b>Vault</b>", "archetype-6");
    await gm.locator('[id^="vp-featRefusal"]').getByText("Pole <b>Vault</b> is not an archetype feat").waitFor();
    await inspect(gm, "featRefusal", "feat-refusal");
    await gm.getByRole("button", { name: "Add as a borrowed feat" }).click();
    await expect.poll(held).toContain("archetype-6 Pole <b>Vault</b>");
    expect(await gm.evaluate(() => api.config.freeArchetype.borrowedFeats.at(-1))).toEqual({
      archetype: "Lamplighter",
      feat: "Pole <b>Vault</b>",
      level: 4,
    });
  });

  test("an exception for a slot that is taken says what is left to do", async () => {
    await dropOn(gm, "Shoulder Check", "archetype-4");
    await gm.getByRole("button", { name: "Allow it for this character" }).click();
    await gm.getByText("The slot still holds Ferryman Dedication").waitFor();
    expect(await held()).toContain("archetype-4 Ferryman Dedication");
  });

  test("PF2e Leveler's own waiver is reported while ours is not in force", async () => {
    await gm.evaluate(() => {
      game.modules.set("pf2e-leveler", { id: "pf2e-leveler", active: true, version: "1" });
      const setting = { scope: "world", type: Boolean, default: true };
      game.settings.register("pf2e-leveler", "ignoreFreeArchetypeDedicationLock", setting);
    });
    expect(await findings(gm)).not.toContain("PF2e Leveler");
    await call(gm, "configure", { freeArchetype: { waiveLock: "never" } });
    expect(await findings(gm)).toContain("PF2e Leveler ignores the dedication lock");
  });

  test("a narrower scope marks the sheet and deletes nothing", async () => {
    await call(gm, "configure", { freeArchetype: { archetypes: ["Fighter"] } });
    await gm.evaluate(() => void game.actors.getName("Mira").sheet.render(true));
    await gm.locator('.sheet-navigation [data-tab="feats"]').click();
    await gm.locator(".vp-feat-note", { hasText: "Lamplighter Dedication is outside" }).waitFor();
    await screenshot(gm, ".app:has(.vp-feat-note)", "archetype-sheet");
    await gm.evaluate(() => game.actors.getName("Mira").sheet.close().then(Boolean));
    expect(await held()).toHaveLength(3);
  });

  test("switching off lists the feats left over, and deletes only those ticked", async () => {
    await call(gm, "configure", { freeArchetype: { state: "off" } });
    await gm.getByLabel("Ferryman Dedication").check();
    await inspect(gm, "leftoverFeats", "leftover-feats");
    await gm.getByRole("button", { name: "Delete (1)" }).click();
    await expect.poll(held).toHaveLength(2);
    await settle(gm, player);
    await expect(call(gm, "removeLeftoverFeats", ["Actor.x.Item.y"])).rejects.toThrow("not a feat left over");
  });
});
