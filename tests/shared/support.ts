import type { Page } from "playwright-core";

/** Calls a member of the API. An argument such as "@Mira" stands for the actor of that name. */
export function call(page: Page, name: string, ...args: unknown[]) {
  return page.evaluate(
    async ([member, given]) => {
      const passed = given.map((arg) => (String(arg).startsWith("@") ? game.actors.getName(arg.slice(1)) : arg));
      const { api } = game.modules.get("variant-progression");
      const result = await member.split(".").reduce((owner, key) => owner[key], api)(...passed);
      return member === "open" ? undefined : result;
    },
    [name, args],
  );
}

export function switchOn(page: Page, ...variants: string[]) {
  return call(page, "configure", Object.fromEntries(variants.map((variant) => [variant, { state: "on" }])));
}

export function configOf(page: Page) {
  return page.evaluate(() => game.modules.get("variant-progression").api.config);
}

export async function setLevel(page: Page, name: string, level: number) {
  await page.evaluate(
    ([actor, value]) => game.actors.getName(actor).update({ "system.details.level.value": value }).then(Boolean),
    [name, level],
  );
}

/** Closes the summary that a user is shown on joining. */
export async function dismissRules(page: Page) {
  await page.locator("#vp-tableRules").getByRole("button", { name: "Got it" }).click();
  await page.locator("#vp-tableRules").waitFor({ state: "detached" });
}

export function warnings(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    sandbox.notifications.filter(({ type }) => /warn/.test(type)).map(({ message }) => message),
  );
}
