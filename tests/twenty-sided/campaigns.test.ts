import * as fc from "fast-check";
import { expect, it } from "vitest";
import { describeBrowser } from "../support";
import {
  call,
  configure,
  itemNames,
  systemLevelFalls,
  owed,
  partyState,
  play,
  setLevel,
  stateOf,
  tableWith,
} from "./support";

const step = fc.oneof(
  fc.record({ kind: fc.constant("points"), amount: fc.integer({ min: 1, max: 20 }) }),
  fc.record({ kind: fc.constantFrom("rest", "milestone", "undoAward", "undoChoice") }),
  fc.record({
    kind: fc.constant("choose"),
    wanted: fc.constantFrom("heroic", "gem", "feat"),
    count: fc.integer({ min: 1, max: 6 }),
  }),
);

/** The party as the rules describe it, with one snapshot for each step that can be undone. */
function advance(history, { kind, amount }) {
  const now = history.at(-1);
  if (kind === "points") history.push({ ...now, pending: now.pending + amount });
  else if (kind === "milestone") history.push({ ...now, milestones: now.milestones + 1 });
  else if (now.total + now.pending >= 25)
    history.push({ ...now, total: 0, highest: 0, pending: 0, payouts: now.payouts + 1 });
  else if (now.pending)
    history.push({ ...now, total: now.total + now.pending, highest: Math.max(now.highest, now.pending), pending: 0 });
}

const maxHp = (page, name) =>
  page.evaluate((name) => {
    const { system } = game.actors.getName(name);
    return (system.hp ?? system.attributes.hp).max;
  }, name);

describeBrowser.each(["plain", "dnd5e"])("any campaign on %s", (system) => {
  it("keeps totals, Levels and possessions in step, and pays each award once", async () => {
    const campaign = fc.property(fc.array(step, { minLength: 30, maxLength: 40 }), async (steps) => {
      const { page, hero } = await tableWith(system, 1, { tags: ["Mage", "Priest"], intuition: 3 });
      if (system === "plain") await configure(page, { mapping: { maxHp: "system.hp.max" } });
      const history = [{ total: 0, highest: 0, pending: 0, milestones: 0, payouts: 0 }];

      async function check() {
        const { total, highest, pending, milestones, payouts } = history.at(-1);
        if (system === "dnd5e") await setLevel(page, system, hero, 1 + milestones);
        const state = await stateOf(page, hero);
        const picked = (option) => state.levels.filter(({ picks }) => picks.includes(option)).length;
        expect([await partyState(page), state.level]).toEqual([{ total, highest, pending }, 1 + milestones]);
        const unmade = (await owed(page, hero)).filter((id) => id.includes(".gem.")).length;
        expect(state.gems.length + unmade).toBe(payouts + picked("gem"));
        if (system === "plain") return expect(await maxHp(page, hero)).toBe(10 + state.maxHp);
        expect(await itemNames(page, hero)).toHaveLength(state.gems.length + state.feats.length);
        // 12 at Level 1; then a 4 or a 10 on each Hit Die, with Constitution +2.
        expect(await maxHp(page, hero)).toBe(12 + 6 * milestones + 6 * picked("heroic"));
      }

      for (const taken of steps) {
        if (taken.kind === "choose") await play(page, hero, taken.wanted, taken.count);
        else if (taken.kind === "undoChoice")
          await call(page, "undo", `@${hero}`).catch(({ message }) => expect(message).toContain("nothing to undo"));
        else if (taken.kind === "undoAward") {
          if (history.length === 1) continue;
          history.pop();
          await call(page, "party.undo");
          if (system === "dnd5e") await systemLevelFalls(page, hero, 1 + history.at(-1).milestones);
        } else {
          advance(history, taken);
          await call(
            page,
            `party.${{ points: "addExperience", rest: "longRest", milestone: "milestone" }[taken.kind]}`,
            taken.amount,
          );
        }
        await check();
      }
      await play(page, hero, "gem");
      await check();
      expect((await call(page, "progress", `@${hero}`)).problems).toEqual([]);
    });
    await fc.assert(campaign, { seed: 20, numRuns: 3, endOnFailure: true });
  }, 120_000);
});
