/**
 * For each system: `play` runs in the page and puts markup into text settings and typed answers. `actors` names whom
 * to open a window for, where that is not `hero`. `named` lists windows that must show some of the markup.
 */
export const WORLDS = [
  {
    system: "pf2e",
    hero: "Mira",
    actors: { graduation: "Pip", dailyAlchemy: "Pip" },
    named: [
      "settings",
      "tableRules",
      "checkUp",
      "levelZeroParty",
      "lootReport",
      "treasure",
      "noLevelActors",
      "featRefusal",
    ],
    async play() {
      const on = { state: "on" };
      const classes = [{ name: marked("Brewer"), benefit: "alchemist" }];
      await api.configure({
        notes: marked("Notes"),
        abp: on,
        noLevel: on,
        freeArchetype: {
          ...on,
          scope: "list",
          archetypes: ["fighter", marked("Archetype")],
          scalingFeats: [marked("Feat")],
          borrowedFeats: [{ archetype: marked("Archetype"), feat: marked("Feat") }],
        },
        levelZero: { ...on, track: "apprentice", classes, formulas: ["Smoke Egg", marked("Formula")] },
      });
      for (const name of ["Mira", "Pip"]) await answerAll(hero(name));
      await api.undo(hero("Mira"));
      await answerAll(hero("Mira"));
      await api.makeDailyAlchemy(hero("Pip"), "Smoke Egg");
      await api.logTreasure({ gp: 10, note: marked("Reward") });
      await api.logLoot(hero("Toll Bandit"));
      const feat = await Item.create({
        name: marked("Stray"),
        type: "feat",
        system: { category: "class", level: { value: 2 } },
      });
      window.requests = { featRefusal: { feat, slotId: "archetype-2" } };
    },
  },
  {
    system: "nimble",
    hero: "Wren",
    actors: { downtime: "Korga" },
    named: ["settings", "tableRules", "checkUp", "tiers", "downtime", "tierOverview"],
    async play() {
      await api.configure({
        notes: marked("Notes"),
        tiers: { state: "on", mentoring: true, flexibleStats: true, fifthTier: true, fifthTierName: marked("Fifth") },
      });
      const [wren, korga] = ["Wren", "Korga"].map(hero);
      for (const actor of [wren, korga]) await api.adoptTiers(actor);
      await api.configure({
        tiers: {
          training: true,
          facetList: [{ name: marked("Facet") }],
          trainers: [{ name: marked("Trainer"), skill: "arcana" }],
          extraActivities: [marked("Activity")],
        },
      });
      await api.mentor(wren, korga, "stealth");
      await api.mentorByNpc(wren, { name: marked("Sage"), skill: "might", rank: 2 });
      await api.confirmTrainer(korga, "arcana", { name: marked("Tutor") });
      await api.logDowntime(korga, { activity: marked("Activity"), outcome: marked("Outcome") });
    },
  },
  {
    system: "dnd5e",
    hero: "Bram",
    actors: {},
    named: ["settings", "tableRules", "checkUp", "party", "adventurer", "gameData"],
    async play() {
      const ability = (name) => ({
        name: marked(name),
        description: marked("Text"),
        options: [{ name: marked("Option") }],
      });
      const { classes, gemTables } = api.config.twentySided;
      const own = {
        name: marked("Class"),
        hitDie: 10,
        tags: ["Fighter", marked("Tag")],
        markOfFate: marked("Mark"),
        inspiredAction: marked("Action"),
        features: [{ ...ability("Feature"), level: 1 }],
      };
      await api.configure({
        notes: marked("Notes"),
        twentySided: {
          state: "on",
          classes: [own, ...classes.slice(0, 2)],
          feats: [ability("Feat")],
          gemTables: { fighter: gemTables.fighter.map((row) => ({ ...row, name: marked(row.name) })) },
          gemDescriptions: gemTables.fighter.map(({ name }) => ({ name: marked(name), description: marked("Text") })),
          milestoneEffects: [marked("Effect")],
          multiclassPicks: [marked("Pick")],
          duplicateExceptions: [marked("Exception")],
        },
      });
      const bram = hero("Bram");
      await api.twentySided.setCharacter(bram, { mainClass: own.name, playedLevels: 0 });
      for (const actor of [bram, hero("Sable")]) await api.party.add(actor);
      await api.party.milestone();
      await answerAll(bram);
    },
  },
];
