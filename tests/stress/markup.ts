import type { Page } from "playwright-core";
import { expect } from "vitest";
import { expectAccessible, expectFits } from "../support";

/** Leaves an attribute, a text area or an option, and makes an element wherever it is taken for HTML. */
export const MARKUP = `"'></textarea><img src=data: data-injected>`;

/** Gives the page `api`, `marked(name)`, `answerAll(actor)`, and `misread`: each place where markup was not text. */
export function watchMarkup(page: Page) {
  return page.evaluate((markup) => {
    const misread = new Set();
    const placeOf = (element) => {
      const home = element.closest(".application, .app, .chat-message, .notification") ?? element;
      return `${home.id || home.className} > ${element.parentElement?.outerHTML.slice(0, 160)}`;
    };
    const inspect = (root) => {
      for (const element of [root, ...root.querySelectorAll("*")]) {
        const own = [...element.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE);
        const shown = [...own.map(({ data }) => data), element.title, element.ariaLabel, element.value];
        if (element.matches("[data-injected]")) misread.add(`became an element: ${placeOf(element)}`);
        if (element.dataset?.tooltip?.includes("<img src=data:"))
          misread.add(`is in an HTML tooltip: ${placeOf(element)}`);
        if (shown.some((text) => /&(amp;)*lt;img/.test(text))) misread.add(`is escaped twice: ${placeOf(element)}`);
      }
    };
    new MutationObserver((changes) => {
      for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
        if (node instanceof Element) inspect(node);
    }).observe(document.body, { childList: true, subtree: true });

    const { api } = game.modules.get("variant-progression");
    const marked = (name) => `${name} ${markup}`;
    async function answerAll(actor) {
      for (let choice; (choice = (await api.pending(actor)).find(({ optional }) => !optional));) {
        const open = choice.options.filter(({ disabled }) => !disabled);
        const option = open.find(({ label }) => label.includes(markup)) ?? open[0];
        await api.choose(actor, choice.id, option?.value ?? marked("Typed"));
      }
    }
    Object.assign(window, { api, marked, answerAll, misread });
    window.hero = (start) => game.actors.find(({ name }) => name.startsWith(start));
  }, MARKUP);
}

/** Adds the markup to the name of every document in the world. */
export function markNames(page: Page) {
  return page.evaluate(async () => {
    const embedded = [
      ...game.actors.contents.flatMap(({ items }) => items.contents),
      ...game.journal.contents.flatMap(({ pages }) => pages.contents),
      ...game.scenes.contents.flatMap(({ tokens }) => tokens.contents),
    ];
    const collections = [game.actors, game.items, game.folders, game.users, game.journal, game.scenes, game.tables];
    for (const named of [...collections.flatMap(({ contents }) => contents), ...embedded]) {
      await named.update({ name: marked(named.name) });
    }
  });
}

export async function expectLiteral(page: Page) {
  expect(await page.evaluate(() => [...misread].filter((place) => misread.delete(place)))).toEqual([]);
}

/** The windows that this world has, from the refusal of one that it has not. */
export async function windowNames(page: Page) {
  const refusal = await page.evaluate(() => api.open("?").catch(({ message }) => message));
  return refusal
    .split("There are ")[1]
    .match(/\w+/g)
    .filter((word) => word !== "and");
}

const TABS = "button:is([data-action^=show], [data-action=tab])[aria-pressed=false]";

/** Opens each section and page of a window, checking it at both text sizes. Returns all the text that it showed. */
export async function tour(page: Page, id: string) {
  const selector = `[id="${id}"]`;
  const frame = page.locator(selector);
  const look = async () => {
    await frame.evaluate((root) => root.querySelectorAll("details").forEach((section) => (section.open = true)));
    await expectAccessible(page, selector);
    await expectFits(page, selector);
    return frame.evaluate((root) =>
      [root.innerText, ...[...root.querySelectorAll("input, textarea")].map(({ value }) => value)].join("\n"),
    );
  };
  const shown = [await look()];
  for (const label of await frame.locator(TABS).allTextContents()) {
    const tab = frame.locator(TABS).filter({ hasText: label.trim() });
    if ((await tab.count()) === 0) continue;
    await tab.first().click();
    await page.evaluate((id) => foundry.applications.instances.get(id).refresh(), id);
    shown.push(await look());
  }
  return shown.join("\n");
}

/** At twice the text size a window stays on screen, with its main button in view and the others within reach. */
export async function expectFitsLargeText(page: Page, id: string) {
  const selector = `[id="${id}"]`;
  await expectFits(page, selector);
  const hidden = await page.locator(selector).evaluate((frame) => {
    const { right, bottom } = frame.getBoundingClientRect();
    const scrolls = (element) =>
      frame.contains(element) &&
      (/auto|scroll/.test(getComputedStyle(element).overflowY) || scrolls(element.parentElement));
    const outside = [...frame.querySelectorAll(".vp-footer button, .vp-header button")].filter((button) => {
      const box = button.getBoundingClientRect();
      const isOutside = box.right > right + 1 || box.bottom > bottom + 1;
      return isOutside && (button.matches(".vp-primary") || !scrolls(button.parentElement));
    });
    const cramped = [...frame.querySelectorAll(".vp-scroll")].some(
      (body) => body.checkVisibility() && body.scrollHeight > body.clientHeight && body.clientHeight < 120,
    );
    return [
      ...outside.map(({ textContent }) => `“${textContent.trim()}” is out of view`),
      ...(cramped ? ["no room is left for the content"] : []),
    ];
  });
  expect(hidden, `${id} at 200% text`).toEqual([]);
}
