import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findTotals } from "./prose";
import { convertText } from "./rewrite";
import { findMentions, PROSE_NOTE_OPENING } from "./scan";

const at = (level: number, adjustment = 0) => ({ level, adjustment });
const proseIn = (html: string) => findMentions(html).map(({ kind, printed }) => (kind === "prose" ? printed : kind));

describe("links at level 9", () => {
  it.each([
    ["@Check[fortitude|dc:34]{DC 34}", "@Check[fortitude|dc:25]{DC 25}"],
    ["@Check[type:reflex|dc:27|basic]", "@Check[type:reflex|dc:18|basic]"],
    ["@Check[reflex|showDC:all| dc: 32 ]", "@Check[reflex|showDC:all| dc: 23 ]"],
    ["@Check[athletics,crafting|dc:28|adjustment:0,2]", "@Check[athletics,crafting|dc:19|adjustment:0,2]"],
    ["@Check[Refex|dc:29|options:a:29,flat|name:29 Bees]", "@Check[Refex|dc:20|options:a:29,flat|name:29 Bees]"],
    ["@Check[will|dc:11|dc:30]{30 feet, DC 30}", "@Check[will|dc:11|dc:21]{30 feet, DC 21}"],
    ["@Check[hat-toss|against:ac]{+27}", "@Check[hat-toss|against:ac]{+18}"],
    ["[[/act balance dc=20]]{DC 20}", "[[/act balance dc=11]]{DC 11}"],
    ["[[/act escape show-dc=all dc=29]]{Escapes}", "[[/act escape show-dc=all dc=20]]{Escapes}"],
    ["[[/act escape difficulty-class=29]]", "[[/act escape difficulty-class=20]]"],
    ["[[/r 1d20+35#Counteract]]{+35}", "[[/r 1d20+26#Counteract]]{+26}"],
    ["[[/br {1d20+20} #Strike +20]]{1d20+20}", "[[/br {1d20+11} #Strike +11]]{1d20+11}"],
    ["[[/gmr (d20 + 14)]]{+14 Will}", "[[/gmr (d20 + 5)]]{+5 Will}"],
    [
      '<span data-pf2-check="will" data-pf2-dc="41">DC 41</span>',
      '<span data-pf2-check="will" data-pf2-dc="32">DC 32</span>',
    ],
    ["[[/r 1d20+20]]{+20 to hit, 2d6 damage}", "[[/r 1d20+11]]{+11 to hit, 2d6 damage}"],
    ["[[/r 1d20+20]]{+20/+15/+10}", "[[/r 1d20+11]]{+11/+6/+1}"],
    ["[[/r 2d20kh+20+2]]", "[[/r 2d20kh+11+2]]"],
    ["[[/r 1d20+10 #Counteract rank 10]]{+10 (rank 10)}", "[[/r 1d20+1 #Counteract rank 10]]{+1 (rank 10)}"],
    [
      "@Check[reflex|dc:28]{DC28 or 28 damage for 28 minutes}",
      "@Check[reflex|dc:19]{DC19 or 28 damage for 28 minutes}",
    ],
    ["[[/r 1d20+7]]{+7}", "[[/r 1d20-2]]{-2}"],
    ["[[/r 1d20-1 #Tusk]]{-1}", "[[/r 1d20-10 #Tusk]]{-10}"],
    ["[[/r 1d20 - 4]]{–4}", "[[/r 1d20 - 13]]{-13}"],
    ["[[/r 1d20-4]]{1d20-4}", "[[/r 1d20-13]]{1d20-13}"],
    ["[[/r 1d20 #Jaws]]{+0}", "[[/r 1d20-9 #Jaws]]{-9}"],
    ["[[/r 1d20+9]]{+9/+4/-1}", "[[/r 1d20+0]]{+0/-5/-10}"],
  ])("%s", (printed, converted) => {
    expect(convertText(`<p>${printed}</p>`, at(9))).toBe(`<p>${converted}</p>`);
  });

  it.each([
    "@Check[flat|dc:20|showDC:all]",
    "@Check[dc:20|type:flat]",
    '<span data-pf2-check="flat" data-pf2-dc="20">DC 20</span>',
    "@Check[deception|against:will]",
    "@Check[deception|defense:will|dc:30]",
    "@Check[crafting|dc:@self.level|adjustment:2]",
    "@Check[fortitude|dc:resolve(max(37,@actor.level))]",
    "@Check[will|dc:]",
    "@Check[will|DC:25]",
    "@Check[will|dc:25",
    "@Check[acrobatics|dc:15]",
    "[[/act disarm dc=reflex]]",
    "[[/br 1d20+12 #minutes]]",
    "[[/r 1d20+10]] minutes",
    "[[/r 1d20+12+@mod]]",
    "[[/r 2d20+12]]",
    "[[/r 1d20]]",
    "[[/br 1d20 #Surge]]{d20}",
    "@Damage[(1d20+12)[fire]|name:DC 25]",
    '<img alt="1 > 0 @Check[will|dc:25] DC 25">',
  ])("leaves %s", (html) => {
    expect(convertText(html, at(9), (mention) => (mention.kind === "prose" ? "!" : ""))).toBe(html);
  });

  it("adds the elite adjustment where the system does not, unless the check is immutable", () => {
    const html = "@Check[will|dc:22]{22} @Check[will|dc:22|immutable:true] [[/act escape dc=22]] [[/r 1d20+12]]";
    expect(convertText(html, at(6, 2))).toBe(
      "@Check[will|dc:16]{18} @Check[will|dc:16|immutable:true] [[/act escape dc=18]] [[/r 1d20+8]]",
    );
  });

  it("turns the sign of a modifier that an elite adjustment lifts past zero", () => {
    expect(convertText("[[/r 1d20-1]]{-1}", at(0, 2))).toBe("[[/r 1d20+1]]{+1}");
  });

  it("labels a simple DC with what an elite or weak creature's link will roll", () => {
    const html = "@Check[will|dc:30]{DC 30} [[/act escape dc=30]]{DC 30}";
    expect(convertText(html, at(23, 2))).toBe("@Check[will|dc:25]{DC 27} [[/act escape dc=25]]{DC 25}");
    expect(convertText(html, at(21, -2))).toBe("@Check[will|dc:25]{DC 23} [[/act escape dc=25]]{DC 25}");
  });
});

describe("prose", () => {
  it.each([
    ["(rank 10, counteract DC 42). The Escape DC is 28, or a DC&nbsp;of 31.", [42, 28, 31]],
    ["<strong>AC</strong> 24; <strong>Fort</strong> +12, Hardness 10", [24, 12]],
    ["a counteract modifier of +28 and a +17 attack modifier", [28, 17]],
    ["a DC 10 flat check (DC 5 with aid)", []],
    ["@Check[flat|dc:15], or DC 10 with help", []],
    ["It is flat-footed (DC 18).", [18]],
    ["The DC increases by 2, to a DC of 10 + its level, for enemies with AC to 30 feet.", []],
    ["an Athletics +10 status bonus, or Stealth +2", []],
    ['<a class="inline-check"><span>DC 17</span> Will</a> <span data-pf2-action="x"><span>a</span> DC 9</span>', []],
  ])("%s", (html, numbers) => {
    expect(proseIn(html)).toEqual(numbers);
  });

  it("keeps the printed number, and is given its note once", () => {
    const annotate = (html: string) =>
      convertText(html, at(20), (_, { value }) => `${PROSE_NOTE_OPENING}>${value}</span>`);
    const once = annotate("<p>counteract DC 42.</p>");
    expect(once).toBe('<p>counteract DC 42 <span class="vp-no-level-prose">22</span>.</p>');
    expect(annotate(once)).toBe(once);
  });

  it.each([
    ["(30 with shield raised, 32 behind cover)", "dc", 28, [30, 32]],
    ["Thresholds 130 (3 segments); +1 status vs. unholy; mythic resistance 21", "dc", 30, []],
    ["soulsense 60 feet, (+25 to Sense Motive)", "modifier", 23, [25]],
    ["+2 to hear things", "modifier", 10, []],
  ] as const)("finds the totals in the note %s", (note, measure, statistic, totals) => {
    expect(findTotals(note, measure, statistic).map(({ printed }) => printed)).toEqual(totals);
  });
});

describe("any text", () => {
  const pieces =
    '@Check[ ] [[ ]] { } | dc: dc= /act /r 1d20+ will flat type: # < > " <p> </p> <a> </a> </span> DC AC + &nbsp; is';
  const piece = fc.oneof(
    fc.constantFrom(...pieces.split(" "), " "),
    fc.nat(60).map(String),
    fc.string({ maxLength: 3 }),
  );
  const link = fc
    .tuple(
      fc.constantFrom("@Check[will|dc:N]{DC N}", "[[/act escape dc=N]]", "[[/r 1d20+N]]{+N}", '<span data-pf2-dc="N">'),
      fc.nat(60),
    )
    .map(([form, number]) => form.replaceAll("N", String(number)));
  const soup = fc.array(fc.oneof({ arbitrary: piece, weight: 6 }, link), { maxLength: 40, size: "max" });
  const text = soup.map((parts) => parts.join(""));
  const runs = { seed: 85, numRuns: 1500 };

  it("is changed in nothing but its numbers", async () => {
    const withoutNumbers = (html: string) => html.replace(/[\d+-]/g, "");
    await fc.assert(
      fc.property(text, fc.nat(25), (html, level) => {
        expect(withoutNumbers(convertText(html, at(level)))).toBe(withoutNumbers(html));
      }),
      runs,
    );
  });

  it("is unchanged where numbers are read as printed", async () => {
    await fc.assert(
      fc.property(text, (html) => void expect(convertText(html, "printed")).toBe(html)),
      runs,
    );
  });

  it("has its link converted whatever words surround it", async () => {
    const words = fc.string().map((value) => value.replace(/[<[\]{}@]/g, ""));
    await fc.assert(
      fc.property(words, words, fc.nat(25), fc.nat(25), (before, after, level, excess) => {
        const withDc = (dc: number) => `${before}@Check[will|dc:${dc}]${after}`;
        expect(convertText(withDc(10 + excess + level), at(level))).toBe(withDc(10 + excess));
      }),
      runs,
    );
  });

  // A quadratic search would need some 10^10 steps for each of these, and so would never finish.
  it.each(["@Check[", "@a[@a[]", "[[", '<a "', "<b", "@Check[a]{", "DC ", "DC 25 ", " ", "1", "[[/r 1d20+1]]", "|dc:"])(
    "is read to the end when it repeats %j",
    (unit) => {
      const flood = unit.repeat(200_000 / unit.length);
      for (const html of [flood, `@Check[will|${flood}]{${flood}}`, `[[/r ${flood}]]`]) {
        expect(convertText(html, "printed")).toHaveLength(html.length);
      }
    },
  );
});
