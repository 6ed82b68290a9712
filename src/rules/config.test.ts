import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readConfig, VARIANT_SETTINGS } from "./config";
import { readRulesFile, writeRulesFile } from "./settings/file";
import { defaultConfig, mergePatch, patchedConfig, settingChanges } from "./settings/patch";
import { presetsFor } from "./settings/presets";

const VARIANTS = Object.keys(VARIANT_SETTINGS);

describe("settings", () => {
  it("start with every variant off", () => {
    const { config, faults } = readConfig({});
    expect(VARIANTS.map((key) => config[key].state)).toEqual(VARIANTS.map(() => "off"));
    expect(faults).toEqual([]);
  });

  it("fall back one setting at a time, and name it", () => {
    const { config, faults } = readConfig({ abp: { state: "on", propertyRunes: 7 }, tiers: "junk" });
    expect([config.abp.state, config.abp.propertyRunes, config.tiers.state]).toEqual(["on", "keep", "off"]);
    expect(faults.map(({ path }) => path)).toEqual(["abp.propertyRunes", "tiers"]);
  });

  it("can be read whatever one setting holds, and its neighbours stand", async () => {
    const paths = VARIANTS.flatMap((key) => Object.keys(defaultConfig()[key]).map((name) => [key, name]));
    const property = fc.property(fc.constantFrom(...paths), fc.jsonValue(), ([key, name], junk) => {
      const { config } = readConfig({ notes: "kept", [key]: { state: "trial", [name]: junk } });
      expect(config.notes).toBe("kept");
      if (name !== "state") expect(config[key].state).toBe("trial");
      expect(patchedConfig(config, {})).toEqual(config);
    });
    await fc.assert(property, { seed: 3, numRuns: 300 });
  });

  it("merge groups, replace lists, and keep what they do not know", () => {
    const stored = { later: 1, tiers: { gateLevels: { expert: 2 }, extraActivities: ["Fish", "Pray"] } };
    expect(mergePatch(stored, { tiers: { gateLevels: { master: 9 }, extraActivities: ["Hunt"] } })).toEqual({
      later: 1,
      tiers: { gateLevels: { expert: 2, master: 9 }, extraActivities: ["Hunt"] },
    });
  });

  it.each([
    [{ abp: { state: true } }, "abp.state"],
    [{ nolevel: { state: "on" } }, "nolevel"],
    [{ tiers: { gateLevels: { expert: 2.5 } } }, "tiers.gateLevels.expert"],
    [{ abp: null }, "abp"],
  ])("refuse %j, naming %s", (patch, path) => {
    expect(() => patchedConfig(defaultConfig(), patch)).toThrow(`"place":"${path}"`);
  });
});

describe("house-rules files", () => {
  const gritty = patchedConfig(defaultConfig(), presetsFor(VARIANTS).get("gritty"));

  it("come back as they were written", () => {
    expect(readRulesFile(writeRulesFile(gritty))).toEqual(gritty);
    expect(settingChanges(defaultConfig(), gritty).map(({ path }) => path.join("."))).toEqual([
      "levelZero.state",
      "noLevel.state",
    ]);
  });

  it("may be typed by hand", () => {
    const typed = '\uFEFF{\r\n  // grim\r\n  levelZero: { state: \'on\' },\r\n\t"noLevel": { "state": "on", },\r\n}';
    expect(readRulesFile(typed)).toEqual(gritty);
  });

  it("offer only the presets that a system can run", () => {
    expect([...presetsFor(["tiers", "twentySided"]).keys()]).toEqual(["asPublished"]);
  });
});
