import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";
import { expect } from "vitest";

async function inBothThemes(page: Page, visit: (theme: string) => Promise<unknown>) {
  const original = await page.evaluate(() => (document.body.matches(".theme-light") ? "light" : "dark"));
  for (const theme of ["light", "dark"]) {
    await page.evaluate(`sandbox.setTheme("${theme}")`);
    await visit(theme);
  }
  await page.evaluate(`sandbox.setTheme("${original}")`);
}

/** Runs axe on what the selector matches, in both themes. */
export async function expectAccessible(page: Page, selector: string, skippedRules: string[] = []) {
  await page.locator(selector).first().waitFor();
  await inBothThemes(page, async (theme) => {
    // Legacy mode analyses in the page itself, instead of opening a second tab.
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .include(selector)
      .disableRules(skippedRules)
      .analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect(found, `axe, ${theme} theme`).toEqual([]);
  });
}

/** The window lies within the 1024×768 viewport, and none of its content is cut off or scrolls sideways. */
export async function expectFits(page: Page, selector: string) {
  const problems = await page.locator(selector).evaluate((frame) => {
    const { left, top, right, bottom } = frame.getBoundingClientRect();
    const content = frame.querySelector(".window-content") ?? frame;
    const scrolls = /auto|scroll/.test(getComputedStyle(content).overflowY);
    return [
      (left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1) && "it leaves the screen",
      content.scrollWidth > content.clientWidth + 1 && "its content is too wide",
      !scrolls && content.scrollHeight > content.clientHeight + 1 && "its content is cut off and cannot scroll",
    ].filter(Boolean);
  });
  expect(problems, selector).toEqual([]);
}

/** Writes `<name>-light.png` and `<name>-dark.png` to the folder in `SCREENSHOTS`. Without it, does nothing. */
export async function screenshot(page: Page, selector: string, name: string) {
  const folder = process.env.SCREENSHOTS;
  if (folder)
    await inBothThemes(page, (theme) =>
      page
        .locator(selector)
        .screenshot({ path: `${folder}/${name}-${theme}.png`, style: "#notifications, #tooltip { display: none }" }),
    );
}
