import { expect, it } from "vitest";
import { abp, readConfig, readLedger, replay } from "..";

// Worlds hold data in this form, so every later release has to read it as it stands here.
const VERSION_1 = {
  config: { version: 1, notes: "Grim", abp: { state: "trial", propertyRunes: "remove" }, noLevel: { untrained: 0 } },
  progress: {
    version: 1,
    ledger: Object.fromEntries(
      [
        { kind: "answer", choice: "abp.3.new", value: "stealth", save: "first", level: 3, spent: 6 },
        { kind: "answer", choice: "abp.6.new", value: "arcana", save: "second", level: 6, spent: 6 },
        { kind: "undo", choice: "undo", value: "second", save: "third", level: 6, spent: 6 },
        { kind: "answer", choice: "abp.6.new", value: "medicine", save: "fourth", level: 6, spent: 6 },
        { kind: "answer", choice: "abp.6.new", value: "society", save: "fifth", level: 6, spent: 8, replaces: ["e4"] },
        { kind: "answer", choice: "abp.9.raise2", value: "society", save: "sixth", level: 9, spent: 9 },
      ].map((entry, index) => [`e${index + 1}`, { ...entry, variant: "abp", order: index + 1, at: 1, by: "player" }]),
    ),
  },
};

it("opens settings and a ledger of format version 1, whole", () => {
  const { config, faults } = readConfig(VERSION_1.config);
  const ledger = readLedger(VERSION_1.progress);
  expect([faults, ledger.damage]).toEqual([[], []]);
  expect(config).toMatchObject(VERSION_1.config);

  const facts = { level: 9, skills: ["arcana", "medicine", "society", "stealth"], apex: null, manual: false };
  expect(replay(abp.abpRules, config.abp, facts, ledger)).toMatchObject({
    state: {
      places: [
        { skill: "stealth", bonus: 1 },
        { skill: "society", bonus: 2 },
      ],
    },
    pending: [],
    problems: [],
  });
});
