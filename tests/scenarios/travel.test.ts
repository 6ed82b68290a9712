import { expect, it } from "vitest";
import { call, setLevel, switchOn } from "../shared/support";
import { describeBrowser, joinTable, openTable, reloadTable, settle } from "../support";

const potency = (page, name) =>
  page.evaluate((name) => {
    const skills = Object.entries(game.actors.getName(name).skills);
    const bonus = ({ modifiers }) => modifiers.find(({ type, enabled }) => type === "potency" && enabled)?.modifier;
    return Object.fromEntries(skills.flatMap(([key, skill]) => (bonus(skill) ? [[key, bonus(skill)]] : [])));
  }, name);

async function tableWithPicks() {
  const page = await openTable({ system: "pf2e" });
  await setLevel(page, "Mira", 6);
  await switchOn(page, "abp");
  await call(page, "save", "@Mira", [
    { id: "abp.3.new", value: "stealth" },
    { id: "abp.6.new", value: "thievery" },
  ]);
  return page;
}

describeBrowser("a character's choices", () => {
  it("travel to another world and Foundry version, and a copy's are its own", async () => {
    const home = await tableWithPicks();
    const exported = await home.evaluate(() => JSON.stringify(game.actors.getName("Mira")));
    const away = await openTable({ system: "pf2e", world: "away", foundry: 14 });
    await away.evaluate(
      (json) => Actor.createDocuments(["Mira", "Twin"].map((name) => ({ ...JSON.parse(json), name }))).then(Boolean),
      exported,
    );
    expect(await potency(away, "Mira")).toEqual({});
    await switchOn(away, "abp");
    await call(away, "undo", "@Twin");
    expect([await potency(away, "Mira"), await potency(away, "Twin")]).toEqual([{ stealth: 1, thievery: 1 }, {}]);
  });

  it("lie dormant below their level, through a reload, and return with it", async () => {
    const page = await tableWithPicks();
    await setLevel(page, "Mira", 4);
    await reloadTable(page);
    expect([await potency(page, "Mira"), (await call(page, "progress", "@Mira")).problems]).toEqual([
      { stealth: 1 },
      [],
    ]);
    await setLevel(page, "Mira", 6);
    expect([await potency(page, "Mira"), await call(page, "pending", "@Mira")]).toEqual([
      { stealth: 1, thievery: 1 },
      [],
    ]);
  });

  it("gain nothing from a player's forged entries, which the GM is shown", async () => {
    const gm = await tableWithPicks();
    const player = await joinTable(gm, { user: "player" });
    await player.evaluate(async () => {
      const mira = game.actors.getName("Mira");
      const [entry] = Object.values(mira.getFlag("variant-progression", "progress").ledger);
      const forge = (choice, value) => ({ ...entry, choice, value, save: "forged", order: 9 });
      await mira.setFlag("variant-progression", "progress.ledger", {
        early: forge("abp.9.raise2", "stealth"),
        extra: forge("abp.3.new", "arcana"),
      });
    });
    await settle(gm);
    expect(await potency(gm, "Mira")).toEqual({ stealth: 1, thievery: 1 });
    const findings = (await call(gm, "checkUp")).filter(({ message }) => message.includes("Mira"));
    expect(findings.map(({ message }) => message)).toEqual(
      expect.arrayContaining([expect.stringContaining("Arcana"), expect.stringContaining("Stealth")]),
    );
    await expect(call(player, "configure", { abp: { state: "off" } })).rejects.toThrow("GM");
  });
});
