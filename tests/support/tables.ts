import type { Browser, BrowserContext, Page } from "playwright-core";
import { afterAll, afterEach, beforeEach, expect, inject } from "vitest";
import { launchBrowser, newProfile, type TableAddress, visitTable } from "../../sandbox/server/browser";

let browser: Promise<Browser> | undefined;
let profilesOfTest: BrowserContext[] | undefined;
const errors = new Map<Page, string[]>();

async function openTab(profile: BrowserContext, url: string, address: TableAddress) {
  const page = await profile.newPage();
  const seen: string[] = [];
  errors.set(page, seen);
  page.on("pageerror", (error) => seen.push(error.stack ?? error.message));
  page.on("console", (message) => {
    // Read from the console, so that a failure outlives a reload or a closed tab.
    const [, failure] = message.text().split("Practice table | ");
    if (failure) seen.push(failure);
  });
  return visitTable(page, url, address);
}

/** Opens a table in a fresh browser profile. It closes with the test or, if opened in `beforeAll`, with the file. */
export async function openTable(address: TableAddress = {}) {
  const profile = await newProfile(await (browser ??= launchBrowser()));
  profile.setDefaultTimeout(20_000);
  profilesOfTest?.push(profile);
  return openTab(profile, inject("tableUrl"), address);
}

/** Opens another tab on the same world, usually as another user. */
export function joinTable(page: Page, address: TableAddress) {
  return openTab(page.context(), page.url(), address);
}

/** Reloads a tab, with any changes to its address, such as `{ module: "off" }`. */
export function reloadTable(page: Page, address: TableAddress = {}) {
  return visitTable(page, page.url(), address);
}

/** Waits until each tab has seen every write made so far. */
export async function settle(...pages: Page[]) {
  for (const page of pages) await page.evaluate("sandbox.settled()");
}

/** Returns and forgets a tab's strictness failures and uncaught errors. Any left at the end of a test fail it. */
export async function takeFailures(page: Page) {
  if (!page.isClosed()) await page.evaluate("void globalThis.sandbox?.failures.splice(0)");
  return errors.get(page)?.splice(0) ?? [];
}

beforeEach(() => {
  profilesOfTest = [];
});

afterEach(async () => {
  const failures = (await Promise.all([...errors.keys()].map(takeFailures))).flat();
  await Promise.all(profilesOfTest?.map((profile) => profile.close()) ?? []);
  profilesOfTest = undefined;
  expect(failures, "strictness failures and page errors").toEqual([]);
});

afterAll(async () => {
  await (await browser)?.close();
});
