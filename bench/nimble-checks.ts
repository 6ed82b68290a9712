import type { Page } from "playwright-core";
import type { Bench } from "./support/bench";

interface BenchHero extends BenchActor {
  rollSkillCheck(skill: string, options: object): Promise<unknown>;
  triggerLevelUp(): Promise<void>;
}

declare const hero: BenchHero;
/** Resolves once the selector matches, and gives the element. */
declare function appeared(selector: string): Promise<HTMLElement>;

async function setUp(bench: Bench, page: Page, size: number): Promise<void> {
  await bench.addActors(
    page,
    [await page.evaluate(() => ({ ...game.actors.getName("Wren").toObject(), name: "Extra" }))],
    size,
  );
  await page.evaluate(async () => {
    await probe.api.configure({ tiers: { state: "on", dicey: true, flexibleStats: true, mentoring: true } });
    const korga = game.actors.getName("Korga");
    await probe.call("adoptTiers", korga);
    const appeared = async (selector: string): Promise<Element | null> => {
      while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve));
      return document.querySelector(selector);
    };
    Object.assign(globalThis, { hero: korga, appeared });
  });
}

export default async function nimbleChecks(bench: Bench): Promise<void> {
  await bench.scaling({
    address: { system: "nimble" },
    unit: "heroes",
    sizes: [20, 200],
    setUp: (page, size) => setUp(bench, page, size),
    tasks: {
      "Nimble: dicey roll with another stat": () =>
        hero.rollSkillCheck("might", { skipRollDialog: true, stat: "will" }),
      "Nimble: checkOdds with advantage 6": () =>
        probe.call("checkOdds", hero, { skill: "might", dc: 25, advantage: 6 }),
      "Nimble: rollCheck": () => probe.call("rollCheck", hero, { skill: "might", difficulty: "medium" }),
      "Nimble: skill check window": () => probe.visit("skillCheck", hero),
      "Nimble: sheet with tier marks": async () => {
        await hero.sheet.render(true);
        await appeared(".vp-tier-mark");
        await hero.sheet.close();
      },
      "Nimble: level-up with the tier step": async () => {
        const done = hero.triggerLevelUp();
        const step = await appeared(".vp-tier-step .vp-option");
        step.closest(".application")?.querySelector<HTMLElement>("[data-action=close]")?.click();
        await done;
      },
    },
  });
}
