import { beforeAll, expect, it } from "vitest";
import { describeBrowser, joinTable, openTable, reloadTable, settle, takeFailures } from "../support";

/** Each is a mistake that Foundry lets pass or only logs, with what the table must say about it. */
const MISTAKES = {
  "Unknown language key VP.Nowhere": () => game.i18n.localize("VP.Nowhere"),
  "no value for {name}": () => game.i18n.format("Hello {name}", {}),
  "is not a registered game setting": () => game.settings.get("world", "nothing"),
  "has no scope": () => game.settings.register("world", "loose", { default: 1 }),
  'Flag scope "absent"': () => game.actors.contents[0].getFlag("absent", "key"),
  "hook threw": () => {
    Hooks.once("probe", () => JSON.parse("{"));
    Hooks.callAll("probe");
  },
  "Data preparation failed": () =>
    new (class extends Actor {
      prepareDerivedData() {
        throw new Error("broken");
      }
    })({ name: "A" }),
  "written during data preparation": () =>
    new (class extends Actor {
      prepareDerivedData() {
        game.actors.contents[0].update({ name: "B" }).catch(() => {});
      }
    })({ name: "A" }),
  "is temporary": () => new Actor({ name: "A" }).update({ name: "B" }),
  "route prefix": () => foundry.applications.handlebars.renderTemplate("/modules/a.hbs"),
  "Missing helper": async () => {
    const path = URL.createObjectURL(new Blob(["{{lte 1 2}}"]));
    await foundry.applications.handlebars.renderTemplate(path);
  },
  "must render a single HTML element": () => {
    const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    const App = HandlebarsApplicationMixin(ApplicationV2);
    App.PARTS = { body: { template: URL.createObjectURL(new Blob(["<p></p><p></p>"])) } };
    return new App().render(true);
  },
  "has already been evaluated": async () => (await new Roll("1d6").evaluate()).evaluate(),
  "has already registered a wrapper": () => {
    for (let count = 0; count < 2; count++)
      libWrapper.register("a", "Roll.prototype.render", (wrapped) => wrapped(), "WRAPPER");
  },
};

const MISTAKES_ON_14 = {
  "is deprecated on Foundry 14": () => game.actors.contents[0].update({ "system.-=gold": null }),
  "core.rollMode is unreliable": () => game.settings.get("core", "rollMode"),
  "takes messageMode": () => new Roll("1").toMessage({}, { rollMode: "gmroll" }),
};

describeBrowser.each([13, 14])("the practice table on Foundry %i", (foundry) => {
  let gm, player;
  beforeAll(async () => {
    gm = await openTable({ system: "plain", foundry, libwrapper: "on" });
    player = await joinTable(gm, { user: "player" });
  });

  it.each(Object.entries({ ...MISTAKES, ...(foundry === 14 && MISTAKES_ON_14) }))(
    "reports: %s",
    async (message, mistake) => {
      await gm.evaluate(`(async () => void (await (${mistake})()))().catch(() => {})`);
      expect((await takeFailures(gm)).join()).toContain(message);
    },
  );

  it("merges objects, replaces arrays, splits dotted keys, and skips a write that changes nothing", async () => {
    const result = await gm.evaluate(async () => {
      const actor = await Actor.create({
        name: "A",
        type: "npc",
        flags: { world: { a: { x: 1, y: 2 }, list: [1, 2], gone: 1 } },
      });
      const before = sandbox.writes;
      await actor.update({ "flags.world": { a: { x: 3 }, list: [9], "Actor.abc": true } });
      await actor.unsetFlag("world", "gone");
      await actor.update({ name: "A" });
      return { flags: actor.flags.world, writes: sandbox.writes - before };
    });
    expect(result).toEqual({ flags: { a: { x: 3, y: 2 }, list: [9], Actor: { abc: true } }, writes: 2 });
  });

  it("runs pre hooks on one tab, and post hooks and onChange on all", async () => {
    for (const page of [gm, player]) {
      await page.evaluate(() => {
        globalThis.heard = [];
        for (const hook of ["preCreateItem", "createItem", "createSetting", "updateSetting"])
          Hooks.on(hook, () => void heard.push(hook));
        game.settings.register("world", "n", {
          scope: "world",
          type: Number,
          default: 0,
          onChange: (value) => heard.push(value),
        });
      });
    }
    await gm.evaluate(async () => {
      await Item.create({ name: "Rope", type: "item" });
      for (const value of [1, 2]) await game.settings.set("world", "n", value);
    });
    await settle(player);
    const everywhere = ["createItem", 1, "createSetting", 2, "updateSetting"];
    expect(await gm.evaluate("heard")).toEqual(["preCreateItem", ...everywhere]);
    expect(await player.evaluate("heard")).toEqual(everywhere);
  });

  it("keeps both of two simultaneous writes, and refuses a player's write to another's actor", async () => {
    const write = (page, name) =>
      page.evaluate(
        (name) =>
          game.actors
            .getName(name)
            .setFlag("world", game.user.id, 1)
            .then(() => {}),
        name,
      );
    await Promise.all([write(gm, "Wren Tallow"), write(player, "Wren Tallow")]);
    await settle(gm, player);
    for (const page of [gm, player])
      expect(await page.evaluate(() => Object.keys(game.actors.getName("Wren Tallow").flags.world).length)).toBe(2);
    await expect(write(player, "Ilka Marsh")).rejects.toThrow("lacks permission");
    expect(await takeFailures(player)).toHaveLength(1);
  });

  it("keeps an unlinked token's changes off its base actor, through a change to the base and a reload", async () => {
    await gm.evaluate(async () => {
      const { actor, baseActor } = canvas.scene.tokens.getName("Bog Lurker");
      await actor.update({ "system.level": 5 });
      await actor.createEmbeddedDocuments("Item", [{ name: "Mud", type: "item" }]);
      await baseActor.update({ "system.hp.max": 40 });
    });
    const read = () => {
      const token = canvas.scene.tokens.getName("Bog Lurker");
      return [token.actor, token.baseActor].map(({ system, items }) => [system.level, system.hp.max, items.size]);
    };
    await settle(player);
    const expected = [
      [5, 40, 1],
      [2, 40, 0],
    ];
    expect(await player.evaluate(read)).toEqual(expected);
    expect(await (await reloadTable(player)).evaluate(read)).toEqual(expected);
  });

  it("evaluates Foundry's dice formulas", async () => {
    const totals = await gm.evaluate(async () => {
      sandbox.fixDice([4, 15, 4, 15, 1, 2, 3, 4, 4, 6]);
      const totals = [];
      for (const formula of ["2d20kh + @n", "2d20kl1 - @n", "5d4*10", "d8[fire] + +2", "floor(7 / 2) + max(1, @n)"])
        totals.push((await new Roll(formula, { n: -1 }).evaluate()).total);
      return [...totals, Roll.validate("1d"), Roll.validate("1d6 + 2")];
    });
    expect(totals).toEqual([14, 5, 140, 8, 4, false, true]);
  });

  it("knows which GM is online", async () => {
    const activeGM = () => player.evaluate(() => game.users.activeGM?.name ?? null);
    const second = await joinTable(gm, { user: "gm2" });
    expect(await activeGM()).toBe("Gamemaster");
    await gm.close();
    await expect.poll(activeGM).toBe("Second GM");
    await second.close();
    await expect.poll(activeGM).toBe(null);
  });
});
