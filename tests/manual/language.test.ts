import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { VARIANT_SETTINGS } from "../../src/rules/config";
import { metaOf } from "../../src/rules/settings/fields";
import { HOLE, readKeyUses } from "./key-uses";

function flatten(tree, path = []) {
  return Object.entries(tree).flatMap(([name, value]) =>
    typeof value === "string" ? [[[...path, name].join("."), value]] : flatten(value, [...path, name]),
  );
}

const sentences = new Map(flatten(JSON.parse(readFileSync("lang/en.json", "utf8")).VP));
const keys = [...sentences.keys()];
const { uses, strings, words } = readKeyUses();

const patternOf = (key) => new RegExp(`^${key.replace(/[^\w*]/g, "\\$&").replaceAll(HOLE, "(.*)")}$`);

/** The keys that the settings panel derives from a schema. It asks for those that are `required` unconditionally. */
function settingKeys(field, key, isDrawn = true) {
  const { fields = {}, options = [], editor } = metaOf(field);
  return [
    { key: `${key}.label`, required: isDrawn },
    { key: `${key}.hint` },
    ...options.map((option) => ({ key: `${key}.options.${option}`, required: isDrawn && typeof option === "string" })),
    ...Object.entries(fields).flatMap(([name, sub]) => settingKeys(sub, `${key}.fields.${name}`, isDrawn && !editor)),
  ];
}

const ofSettings = Object.entries(VARIANT_SETTINGS).flatMap(([variant, schema]) => [
  ...["name", "purpose"].map((name) => ({ key: `${variant}.${name}`, required: true })),
  ...Object.entries(metaOf(schema).fields)
    .filter(([name]) => name !== "state")
    .flatMap(([name, field]) => settingKeys(field, `${variant}.settings.${name}`)),
]);

test("every key that the code and templates use is in the language file", () => {
  const missing = uses.filter(({ key }) => !sentences.has(key) && !keys.some((known) => patternOf(key).test(known)));
  expect(missing.map(({ key, place }) => `${key} (${place})`)).toEqual([]);
});

test("every setting has its label and options", () => {
  expect(ofSettings.filter(({ key, required }) => required && !sentences.has(key)).map(({ key }) => key)).toEqual([]);
});

test("every placeholder is given a value", () => {
  const unfilled = uses.flatMap(({ key, place, data }) =>
    [...((data && sentences.get(key)) ?? "").matchAll(/\{(\w+)\}/g)]
      .filter(([, name]) => !data.includes(name))
      .map(([placeholder]) => `${placeholder} of ${key} (${place})`),
  );
  expect(unfilled).toEqual([]);
});

test("no key in the language file is unused", () => {
  const named = new Set([...strings, ...[...uses, ...ofSettings].map(({ key }) => key)]);
  const patterns = [...named].filter((key) => /^[\w.*-]+$/.test(key) && key.includes(HOLE) && key.includes("."));
  const computed = patterns.map((key) => ({ pattern: patternOf(key), isRooted: !key.startsWith(HOLE) }));
  const isInCode = (part) => part.split(/\W/).every((word) => words.has(word) || /^\d*$/.test(word));
  const isRoot = (part) => named.has(part) || computed.some(({ pattern, isRooted }) => isRooted && pattern.test(part));
  // A computed key counts only if the code has the words that would fill it in.
  const isComputed = (key) =>
    computed.some(({ pattern, isRooted }) => {
      const parts = pattern.exec(key)?.slice(1);
      return parts?.every(isInCode) && (isRooted || isRoot(parts[0]));
    });
  expect(keys.filter((key) => !named.has(key) && !isComputed(key))).toEqual([]);
});
