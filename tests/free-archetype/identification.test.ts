import { expect, test } from "vitest";
import { measureIdentification, publishedFeats } from "./identification";
import { Catalogue } from "../../src/rules/pf2e/free-archetype/catalogue";
import { describeData, loadData } from "../support";

describeData("the published archetype feats", () => {
  test("are told apart by their prerequisites alone, with at most 0.5% wrong", () => {
    const { total, right, shared, wrong } = measureIdentification(loadData("pf2e/archetype-feats.json"));
    expect(total).toBe(2104);
    expect(wrong.length / total, wrong.join()).toBeLessThanOrEqual(0.005);
    expect((right + shared) / total).toBeGreaterThan(0.97);
  });

  test("are told apart without the answer key", () => {
    const records = loadData("pf2e/archetype-feats.json");
    expect(publishedFeats(records.map((record) => ({ ...record, _file: "" })))).toEqual(publishedFeats(records));
  });

  test("demand no feat that cannot be had", () => {
    const feats = publishedFeats(loadData("pf2e/archetype-feats.json"));
    const catalogue = new Catalogue(feats);
    const unmeetable = feats.filter((feat) =>
      catalogue
        .requirements(feat)
        .some(({ anyOf, open }) => !open && !anyOf.some((one) => one !== feat && feats.includes(one))),
    );
    expect(unmeetable.map(({ name, prerequisites }) => [name, prerequisites])).toEqual([]);
  });
});
