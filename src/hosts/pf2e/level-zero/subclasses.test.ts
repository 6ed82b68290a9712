import { expect, test } from "vitest";
import { readListing } from "./compendium";
import { readSubclass } from "./subclasses";

const SKILLS = ["arcana", "deception", "intimidation", "nature", "religion", "society"];
const read = (system) => readSubclass(readListing({ _id: "a", uuid: "a", name: "Path", system })[0], SKILLS);
const raises = (path) => ({ key: "ActiveEffectLike", path });
const choice = (choices) => ({ key: "ChoiceSet", flag: "pick", choices });
const values = (...list) => list.map((value) => ({ value }));
const PICKED = "item|flags.system.rulesSelections.pick";

test.each([
  ["a deity's skills", { skill: ["nature", "society"] }, ["nature/society"]],
  ["fixed ranks", { rules: [raises("system.skills.deception.rank"), raises("flags.other")] }, ["deception"]],
  [
    "a choice of keys",
    { rules: [choice(values("deception", "society")), raises(`system.skills.{${PICKED}}.rank`)] },
    ["deception/society"],
  ],
  [
    "a choice of paths",
    { rules: [choice(values("system.skills.arcana.rank", "system.skills.nature.rank")), raises(`{${PICKED}}`)] },
    ["arcana/nature"],
  ],
  [
    "a choice of records",
    {
      rules: [choice(values({ skill: "nature" }, { skill: "arcana" })), raises(`system.skills.{${PICKED}.skill}.rank`)],
    },
    ["arcana/nature"],
  ],
  [
    "a choice that is not listed",
    { rules: [choice("CONFIG.skills"), raises(`system.skills.{${PICKED}}.rank`)] },
    ["*"],
  ],
  ["data in an unknown shape", { rules: "none", skill: 3, traits: null, level: 1 }, []],
])("a subclass's skills are read from %s", (_name, system, skills) => {
  expect(read(system).skills).toEqual(skills);
});

test("the tradition and attribute are given only where the data leaves no doubt", () => {
  const rules = (...skills) => skills.map((skill) => raises(`system.skills.${skill}.rank`));
  expect(read({ rules: rules("deception", "nature"), subfeatures: { keyOptions: ["int"] } })).toMatchObject({
    tradition: "primal",
    attribute: "int",
  });
  expect(read({ rules: rules("arcana", "nature"), subfeatures: { keyOptions: ["int", "cha"] } })).toMatchObject({
    tradition: undefined,
    attribute: undefined,
  });
});
