import { expect, it } from "vitest";
import { watchMarkup, windowNames } from "../stress/markup";
import { WORLDS } from "../stress/worlds";
import { describeBrowser, openTable } from "../support";

/** Runs in the page. Names each control of a window that the keyboard cannot reach, see or keep hold of. */
async function keyboardFaults([name, actor]) {
  const app = await api.open(name, hero(actor), window.requests?.[name]);
  const CONTROLS = ".window-content :is([data-action], button, input, select, textarea, summary)";
  for (const section of app.element.querySelectorAll("details")) section.open = true;
  const usable = () =>
    [...app.element.querySelectorAll(CONTROLS)].filter((control) => control.checkVisibility() && !control.disabled);
  const kindOf = (control) =>
    `${control.localName} ${control.dataset.action ?? control.dataset.keep?.replace(/.*\./, "") ?? control.type ?? ""}`;
  const faults = [];
  // One of each kind is enough, since a kind comes from one line of a template.
  for (const kind of new Set(usable().map(kindOf))) {
    const index = usable().findLastIndex((control) => kindOf(control) === kind);
    const control = usable()[index];
    if (!control) continue;
    control.focus({ focusVisible: true });
    if (document.activeElement !== control || control.tabIndex < 0) {
      faults.push(`${name}: ${kind} cannot be reached`);
      continue;
    }
    const { outlineStyle, boxShadow } = getComputedStyle(control);
    if (outlineStyle === "none" && boxShadow === "none") faults.push(`${name}: ${kind} does not show focus`);
    await app.render();
    if (document.activeElement !== usable()[index]) faults.push(`${name}: ${kind} loses focus in a redraw`);
  }
  await app.close();
  return faults;
}

describeBrowser("by keyboard", () => {
  it.each(WORLDS)(
    "every window of $system can be used, and keeps focus through a redraw",
    async ({ system, hero, actors, play }) => {
      const page = await openTable({ system });
      await watchMarkup(page);
      await page.evaluate(play);
      const faults = [];
      for (const name of await windowNames(page))
        faults.push(...(await page.evaluate(keyboardFaults, [name, actors[name] ?? hero])));
      expect(faults).toEqual([]);
    },
  );
});
