import { openTable } from "../support";

/** Opens the sample world with level 0 on, and gives the page `api`, `pip` and a few shorthands. */
export async function openLevelZero(settings = {}, table = {}) {
  const page = await openTable({ system: "pf2e", ...table });
  await addShorthands(page);
  await page.evaluate((levelZero) => api.configure({ levelZero: { state: "on", ...levelZero } }), settings);
  return page;
}

export function addShorthands(page) {
  return page.evaluate(`
    window.api = game.modules.get("variant-progression").api;
    window.pip = game.actors.getName("Pip");
    window.blank = pip.toObject();
    window.novice = (name) => Actor.create({ ...blank, _id: undefined, flags: {}, name });
    window.refusal = (promise) => promise.then(() => "accepted", (error) => error.message);
    window.trained = (actor) => Object.keys(actor.skills).filter((key) => actor.skills[key].rank > 0).sort();
    window.itemNames = (actor) => actor.items.map((item) => item.name).sort();
    // Answers every choice with the option of the given label, or else with the last that is open.
    window.build = async (actor, labels = {}) => {
      const answers = [];
      for (let choice; (choice = (await api.preview(actor, answers)).pending[0]); ) {
        const wanted = labels[choice.id.replace("levelZero.", "")];
        const open = choice.options.filter(({ disabled }) => !disabled);
        answers.push({ id: choice.id, value: (wanted ? open.find(({ label }) => label === wanted) : open.at(-1)).value });
      }
      await api.save(actor, answers);
      return actor;
    };
    undefined;
  `);
}
