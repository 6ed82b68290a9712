import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeBrowser, openTable } from "../support";

const pages = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter(
  (path) => path.endsWith(".md") && existsSync(path),
);

/** By the page's name or, on a page that serves every variant, by what the example itself names. */
function systemFor(...clues: string[]) {
  for (const clue of clues) {
    if (/twenty-?sided|20-sided|dnd5e|api\.party/i.test(clue)) return "dnd5e";
    if (/nimble|tiers/i.test(clue)) return "nimble";
  }
  return "pf2e";
}

/** A block that imports is a Node program, not a macro. */
const examples = pages.flatMap((path) => {
  const markdown = readFileSync(path, "utf8");
  return [...markdown.matchAll(/^ *```js\n([\s\S]*?)^ *```/gm)]
    .filter(([, code]) => !/^import /m.test(code))
    .map(({ 1: code, index }) => ({
      place: `${path}:${markdown.slice(0, index).split("\n").length}`,
      system: systemFor(path, code),
      code,
    }));
});

describeBrowser("the manual's macros", () => {
  test("are found", () => {
    expect(examples.length).toBeGreaterThan(5);
  });

  test.each(examples)("$place runs as written on the $system sample world", async ({ system, code }) => {
    const page = await openTable({ system });
    const errors = await page.evaluate(`(async () => {
      const { api } = game.modules.get("variant-progression");
      { ${code} }
      await sandbox.settled();
      return sandbox.notifications.filter(({ type }) => type === "error").map(({ message }) => message);
    })()`);
    expect(errors).toEqual([]);
  });
});
