import { type Browser, type BrowserContext, chromium, type Page } from "playwright-core";
import which from "which";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

/** The parameters of a table's address. */
export interface TableAddress {
  system?: "pf2e" | "sf2e" | "nimble" | "dnd5e" | "plain";
  foundry?: 13 | 14;
  user?: "gm" | "gm2" | "player" | "player2";
  world?: string;
  theme?: "dark" | "light";
  module?: "on" | "off";
  libwrapper?: "on" | "off";
}

/** The browser in `CHROME_PATH`, or else the first Chrome or Chromium on the PATH. */
export function findBrowser(): string | undefined {
  const candidates = process.env.CHROME_PATH ? [process.env.CHROME_PATH] : NAMES;
  return candidates.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

export function launchBrowser(args: string[] = []): Promise<Browser> {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error("No Chrome or Chromium was found on the PATH or in CHROME_PATH.");
  return chromium.launch({ executablePath, args });
}

/** A browser profile of its own. Its tabs share their worlds, and no other profile sees them. */
export async function newProfile(browser: Browser): Promise<BrowserContext> {
  const context = await browser.newContext({
    viewport: { width: 1024, height: 768 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  // tsx wraps named functions in this helper, also those that are sent to the page.
  await context.addInitScript("globalThis.__name = (fn) => fn");
  return context;
}

async function waitUntilReady(page: Page): Promise<void> {
  await page.waitForFunction("globalThis.game?.ready || document.querySelector('#fatal')", null, {
    polling: 25,
    timeout: 90_000,
  });
  const fatal: unknown = await page.evaluate("document.querySelector('#fatal') && sandbox.failures.join('\\n')");
  if (fatal) throw new Error(String(fatal));
}

/** Takes a page to a table, and waits for `game.ready`. Parameters that `url` already has are kept. */
export async function visitTable(page: Page, url: string, address: TableAddress = {}): Promise<Page> {
  const target = new URL(url);
  for (const [name, value] of Object.entries(address))
    if (value !== undefined) target.searchParams.set(name, String(value));
  await page.goto(target.href, { timeout: 90_000 });
  await waitUntilReady(page);
  return page;
}
