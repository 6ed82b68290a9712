import { beforeAll, expect, test } from "vitest";
import { describeBrowser, describeBrowserData, loadData, openTable, reloadTable, settle } from "../support";
import { addHelpers, configure } from "./helpers";

async function openWithoutLevel() {
  const page = await addHelpers(await openTable({ system: "pf2e" }));
  await configure(page, { state: "on" });
  return page;
}

describeBrowser("numbers without level", () => {
  let page;
  beforeAll(async () => {
    page = await openWithoutLevel();
  });

  test("an adjustment of our modifier stays with the statistic that it names", async () => {
    const found = await page.evaluate(() =>
      [null, "levelless"].map((slug) => {
        const predicate = slug ? [] : [{ or: ["modifier:slug:levelless", "penalty:slug:levelless"] }];
        const rule = { key: "AdjustModifier", selector: "will-dc", slug, predicate, mode: "override", value: -1 };
        const system = { saves: { will: { value: 15 }, reflex: { value: 15 } } };
        const { will, reflex } = make("npc", 7, system, [ruled("action", [rule])]).saves;
        return [will.dc.value, will.mod, reflex.dc.value, reflex.mod];
      }),
    );
    expect(found).toEqual(Array(2).fill([24, 8, 18, 8]));
  });

  test("switching our modifier off for one roll changes nothing on the creature", async () => {
    const found = await page.evaluate(() => {
      const { saves, system } = actor("Mire Warden");
      const totals = [saves.fortitude.check, system.actions[0]].map((statistic) => {
        const check = new game.pf2e.CheckModifier("roll", statistic);
        check.modifiers.find(({ slug }) => slug === "levelless").ignored = true;
        check.calculateTotal();
        return [check.totalModifier, new game.pf2e.CheckModifier("next", statistic).totalModifier];
      });
      return totals.flat();
    });
    expect(found).toEqual([18, 9, 21, 12]);
  });

  test("following an expert replaces the untrained penalty, and gives the trained only its own bonus", async () => {
    const found = await page.evaluate(() => {
      const effect = ruled("effect", [
        { key: "FlatModifier", selector: "stealth", slug: "following", type: "proficiency", value: "@actor.level" },
        { key: "FlatModifier", selector: "stealth", slug: "expert", type: "circumstance", value: 3 },
      ]);
      return [0, 1].map(
        (rank) => make("character", 11, { skills: { stealth: { rank } } }, [effect]).skills.stealth.mod,
      );
    });
    expect(found).toEqual([3, 5]);
  });

  test("a bonus that stands for an unlisted skill loses the level when an adjustment raises it too", async () => {
    const found = await page.evaluate(() => {
      const bonus = { key: "FlatModifier", selector: ["deception"], slug: "feign", value: 33 };
      const upgrade = { key: "AdjustModifier", selectors: ["deception"], slug: "feign", mode: "upgrade", value: 35 };
      return [[bonus], [bonus, upgrade]].map(
        (rules) => make("npc", 13, {}, [ruled("action", rules)]).skills.deception.mod,
      );
    });
    expect(found).toEqual([20, 22]);
  });

  test("an elite creature's DC holds its level if the plain creature's does", async () => {
    const html = await page.evaluate(() => {
      const value = "@Check[will|dc:18]";
      const [item] = make("npc", 8, { attributes: { adjustment: "elite" } }, [ruled("action", [])]).items;
      return game.pf2e.TextEditor.enrichHTML(value, { rollData: item.getRollData() });
    });
    expect(html).toContain('data-pf2-dc="11"');
  });

  test("a ritual or collision DC that is too low to hold the level is read as a simple DC", async () => {
    const found = await page.evaluate(() => [
      ...[26, 30, 31].map(
        (dc) => make("npc", 21, { spellcasting: { rituals: { dc } } }).system.spellcasting.rituals.dc,
      ),
      make("vehicle", 13, { attributes: { collisionDC: { value: 22 } } }).system.attributes.collisionDC.value,
    ]);
    expect(found).toEqual([26, 25, 10, 22]);
  });

  test("the link, its label and its mark agree on an elite creature's gear", async () => {
    const html = await page.evaluate(() => {
      const value = "@Check[fortitude|dc:25]{DC 25 save}";
      const poison = ruled("consumable", [], { level: { value: 9 }, description: { value } });
      const [item] = make("npc", 3, { attributes: { adjustment: "elite" } }, [poison]).items;
      return game.pf2e.TextEditor.enrichHTML(value, { rollData: item.getRollData() });
    });
    expect(html).toContain('data-pf2-dc="18"');
    expect(html).toContain("DC 18 save");
    expect(html).toContain("Printed 25, plus 2 for elite, less level 9: 18.");
  });

  test("they agree on an elite creature's simple DC too", async () => {
    const html = await page.evaluate(() => {
      const value = "@Check[athletics|dc:30]{DC 30 to climb}";
      const [item] = make("npc", 22, { attributes: { adjustment: "elite" } }, [
        ruled("action", [], { description: { value } }),
      ]).items;
      return game.pf2e.TextEditor.enrichHTML(value, { rollData: item.getRollData() });
    });
    expect(html).toContain('data-pf2-dc="27"');
    expect(html).toContain("DC 27 to climb");
    expect(html).toContain("Printed 30, read as a simple DC, plus 2 for elite: 27.");
  });

  test("a DC that the system looks up by level loses that level once", async () => {
    const recall = await page.evaluate(async () => {
      const value = "@Check[crafting|dc:@self.level]";
      await actor("Mira").update({ "system.details.level.value": 19 });
      const [item] = await actor("Mira").createEmbeddedDocuments("Item", [
        ruled("feat", [], { description: { value } }),
      ]);
      await item.toMessage();
      return ["common", "uncommon", "rare"].map(
        (rarity) => make("npc", 9, { traits: { rarity } }).identificationDCs.standard.dc,
      );
    });
    expect(recall).toEqual([17, 19, 22]);
    expect(await page.locator('.chat-log [data-pf2-check="crafting"]').getAttribute("data-pf2-dc")).toBe("@self.level");
  });

  test("a chat log of rolls and cards does not fetch the text parser at start-up, and a roll's note does", async () => {
    const isParserFetched = async () => {
      await settle(page);
      await reloadTable(page);
      await page.locator(".chat-log .chat-message").last().waitFor();
      await settle(page);
      await addHelpers(page);
      return page.evaluate(async () => {
        const urls = performance.getEntriesByType("resource").filter(({ name }) => /\/modules\/.*\.js$/.test(name));
        const scripts = await Promise.all(urls.map(async ({ name }) => (await fetch(name)).text()));
        return scripts.some((script) => script.includes("vp-no-level-prose"));
      });
    };
    await page.evaluate(async () => {
      const npc = actor("Mire Warden");
      await npc.saves.will.roll({ dc: 20 });
      await npc.items.getName("Sucking Mud").toMessage();
      await ChatMessage.create({ content: "@Check[reflex|dc:17]" });
    });
    expect(await isParserFetched()).toBe(false);

    await page.evaluate(async () => {
      const note = ruled("action", [{ key: "Note", selector: "will", text: "@Check[fortitude|dc:31]" }]);
      await actor("Mire Warden").createEmbeddedDocuments("Item", [note]);
      await actor("Mire Warden").saves.will.roll();
    });
    expect(await isParserFetched()).toBe(true);
    expect(await page.locator(".roll-note [data-pf2-dc]").getAttribute("data-pf2-dc")).toBe("22");
  });
});

describeBrowserData("published battle forms without level", () => {
  test("lose the level at which their rank is gained", async () => {
    const bear = loadData("pf2e/effects.json").find(({ name }) => name === "Spell Effect: Animal Form (Bear)");
    const page = await openWithoutLevel();
    const found = await page.evaluate(
      (source) =>
        [2, 5].map((value) => {
          const effect = foundry.utils.mergeObject(source, { system: { level: { value } } }, { inplace: false });
          const { armorClass, skills, system } = make("character", 10, {}, [effect]);
          return [armorClass.value, skills.athletics.mod, system.actions[0].totalModifier];
        }),
      bear,
    );
    // Rank 2 prints AC 16 + level, Athletics +9 and attack +9; rank 5 prints 18 + level, +20 and +18.
    expect(found).toEqual([
      [16, 6, 6],
      [18, 11, 9],
    ]);
  });
});
