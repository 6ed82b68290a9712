import { describe, expect, it } from "vitest";
import { withFeats } from "./game-data";
import { MOST_PASTED, readOptions, readPaste, writeOptions } from "./paste";

const words = {
  headings: {
    name: ["name", "feature"],
    level: ["level"],
    description: ["description"],
    options: ["options"],
    fixed: ["fixed"],
    uuid: ["uuid"],
    class: ["class"],
  },
  yes: ["yes"],
  no: ["no"],
};
const read = (pasted) =>
  readPaste(pasted, true, words).map(({ name, level, description }) => [name, level, description]);

describe("pasting from a spreadsheet", () => {
  it.each([
    ["tabs", "Track\t1\tFollow, then strike\nBane\t2"],
    ["commas", 'Track,1,"Follow, then strike"\nBane,2,'],
    ["semicolons and Windows line ends", "Track;1;Follow, then strike\r\nBane;2;\r\n"],
    [
      "a title, headings in another order and empty rows",
      "\uFEFFSlayer\n\nLEVEL\tNotes\tDescription\tFeature\n1\tx\tFollow, then strike\t Track \n\t\t\t\n2.0\t\t\tBane",
    ],
  ])("reads %s", (_, pasted) => {
    expect(read(pasted)).toEqual([
      ["Track", 1, "Follow, then strike"],
      ["Bane", 2, ""],
    ]);
  });

  it("reads Feats, which have no Level, from one column", () => {
    expect(readPaste("Tough\nAlert", false, words).map(({ name }) => name)).toEqual(["Tough", "Alert"]);
  });

  it("keeps the commas in a single column of Feats", () => {
    const names = ["Tough", "Run, Jump, Climb", "Alert"];
    expect(readPaste(names.join("\n"), false, words).map(({ name }) => name)).toEqual(names);
  });

  it("keeps a quotation at the start of a copied cell", () => {
    expect(read('Shout\t1\t"Hold!" you cry.\nBane\t2')[0]).toEqual(["Shout", 1, '"Hold!" you cry.']);
  });

  it("fills a merged Class cell down, and names the columns that it cannot place", () => {
    const rows = readPaste("Class\tName\tLevel\tSource\nSlayer\tTrack\t1\t\n\tBane\t2\tp. 9", true, words);
    expect(rows).toMatchObject([
      { className: "Slayer", unread: [] },
      { className: "Slayer", unread: ["Source"] },
    ]);
  });

  it("changes Fixed on a known row only when its cell says so", () => {
    const paste = (feats, fixed) => withFeats(feats, readPaste(`Tough\t\t\t${fixed}`, false, words));
    expect(["", "no"].map((fixed) => paste(paste([], "yes"), fixed)[0].fixed)).toEqual([true, false]);
  });

  it("reads options with their Prerequisites, and writes them back", () => {
    const [{ options, fixed }] = readPaste("Stance\t1\t\tAxe | Whirl [Axe, Rage]\tYes", true, words);
    expect([options, fixed]).toEqual([
      [
        { name: "Axe", requires: [] },
        { name: "Whirl", requires: ["Axe", "Rage"] },
      ],
      true,
    ]);
    expect(readOptions(writeOptions(options))).toEqual(options);
  });

  it.each([
    ["Track\t1\n\nBane\ttwo", /level.*"row":3.*Bane.*two/],
    ["Track\t21", /level.*"row":1/],
    ["Track\t1\n\t2", /noName.*"row":2/],
    ["Track\t1\ntrack\t2", /repeated.*"row":2/],
    ["Track\t1\t\tA [B", /options.*"row":1/],
    ["Track\t1\t\t\tmaybe", /fixed.*maybe/],
    ['Track\t1\t"open\nBane\t2', /quotes/],
    [" \n", /empty/],
  ])("names the fault in %j", (pasted, fault) => {
    expect(() => read(pasted)).toThrow(fault);
  });

  it("refuses a paste past the size limit", () => {
    expect(() => read("x".repeat(MOST_PASTED + 1))).toThrow("tooLarge");
  });
});
