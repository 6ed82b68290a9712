import { expect, it } from "vitest";
import { call, configOf, switchOn } from "../shared/support";
import { describeBrowser, joinTable, openTable, settle } from "../support";
import { delayWrites } from "./network";

describeBrowser("a change of settings on a slow connection", () => {
  it("leaves a player's unlinked character as it was once the variant is off again", async () => {
    const gm = await openTable({ system: "pf2e" });
    await gm.evaluate(() =>
      canvas.scene
        .createEmbeddedDocuments("Token", [{ name: "Double", actorId: game.actors.getName("Mira").id }])
        .then(Boolean),
    );
    const player = await joinTable(gm, { user: "player" });
    const armorClass = () => player.evaluate(() => canvas.scene.tokens.getName("Double").actor.armorClass.value);
    const before = await armorClass();
    await switchOn(gm, "noLevel");
    await expect.poll(armorClass).toBe(before - 3);
    await delayWrites(gm, "Setting", 300);
    await call(gm, "configure", { noLevel: { state: "off" } });
    await expect.poll(armorClass).toBe(before);
  });

  it("gives a player's character the system's own untrained modifier back", async () => {
    const gm = await openTable({ system: "pf2e" });
    await gm.evaluate(() => game.settings.set("pf2e", "proficiencyVariant", true));
    const player = await joinTable(gm, { user: "player" });
    const untrained = () => player.evaluate(() => game.actors.getName("Mira").skills.occultism.mod);
    const before = await untrained();
    await call(gm, "configure", { noLevel: { state: "on", untrained: 0 } });
    await expect.poll(untrained).toBe(before + 2);
    await delayWrites(gm, "Setting", 300);
    await call(gm, "configure", { noLevel: { state: "off" } });
    await expect.poll(untrained).toBe(before);
  });

  it("keeps what another GM saves meanwhile", async () => {
    const gm = await openTable({ system: "pf2e" });
    const second = await joinTable(gm, { user: "gm2" });
    await delayWrites(gm, "Setting", 700);
    await Promise.all([switchOn(gm, "noLevel"), call(second, "configure", { notes: "Ask before resting." })]);
    await settle(gm);
    expect(await configOf(gm)).toMatchObject({ noLevel: { state: "on" }, notes: "Ask before resting." });
  });
});

describeBrowser("a change of settings", () => {
  it("reaches a creature that has been opened from a compendium", async () => {
    const page = await openTable({ system: "pf2e" });
    const printed = await page.evaluate(async () => {
      const source = game.actors.getName("Mire Warden").toObject();
      sandbox.addPack({ collection: "world.bestiary", documentName: "Actor", documents: [source] });
      globalThis.creature = await game.packs.get("world.bestiary").getDocument(source._id);
      return { ac: source.system.attributes.ac.value, level: source.system.details.level.value };
    });
    await switchOn(page, "noLevel");
    expect(await page.evaluate(() => creature.armorClass.value)).toBe(printed.ac - printed.level);
  });

  it("in mid-combat reaches every client, and leaves earlier rolls as they were", async () => {
    const gm = await openTable({ system: "pf2e" });
    const player = await joinTable(gm, { user: "player" });
    const read = (page) =>
      page.evaluate(() => ({
        perception: canvas.scene.tokens.getName("Mire Warden").actor.perception.mod,
        totals: game.messages.map(({ rolls }) => rolls[0].total),
      }));
    const level = await gm.evaluate(async () => {
      const { actor } = canvas.scene.tokens.getName("Mire Warden");
      await game.combat.startCombat();
      sandbox.fixDice([10]);
      await actor.perception.roll({ skipDialog: true });
      return actor.level;
    });
    const { perception } = await read(gm);
    await switchOn(gm, "noLevel");
    for (const page of [gm, player])
      await expect.poll(() => read(page)).toEqual({ perception: perception - level, totals: [perception + 10] });
  });
});
