import { game } from "../../core";

const RANK_SETTINGS = { Untrained: -2, Trained: 2, Expert: 4, Master: 6, Legendary: 8 };

/** `game.pf2e.settings`. Data preparation reads this copy, never the settings themselves. */
export const cache = {
  variants: {
    abp: "noABP",
    fa: false,
    gab: false,
    stamina: false,
    pwol: { enabled: false, modifiers: Object.values(RANK_SETTINGS) },
  },
  metagame: { dcs: false },
};

/** As in the real system, a change reaches world characters only: no NPC, hazard, token or encounter. */
function resetCharacters(): void {
  for (const actor of game.actors.filter(({ type }) => type === "character")) {
    actor.reset();
    actor.render();
  }
}

function register<Value>(
  key: string,
  name: string,
  initial: Value,
  store: (value: Value) => void,
  more: { resets: boolean; choices?: Record<string, string> },
): void {
  const onChange = (value: Value): void => {
    store(value);
    if (more.resets) resetCharacters();
  };
  const type = { boolean: Boolean, number: Number }[String(typeof initial)] ?? String;
  game.settings.register(game.system.id, key, {
    name,
    scope: "world",
    config: true,
    type,
    default: initial,
    choices: more.choices,
    onChange,
  });
  store(game.settings.get(game.system.id, key) as Value);
}

export function registerSettings(): void {
  const { variants, metagame } = cache;
  const choices = {
    noABP: "Off",
    ABPFundamentalPotency: "Allow Property Runes",
    ABPRulesAsWritten: "Disallow Property Runes",
  };
  register("automaticBonusVariant", "Automatic Bonus Progression", "noABP", (mode) => (variants.abp = mode), {
    resets: true,
    choices,
  });
  register("freeArchetypeVariant", "Free Archetype", false, (on) => (variants.fa = on), { resets: true });
  register("proficiencyVariant", "Proficiency without Level", false, (on) => (variants.pwol.enabled = on), {
    resets: true,
  });
  Object.entries(RANK_SETTINGS).forEach(([rank, initial], index) => {
    const store = (modifier: number) => (variants.pwol.modifiers[index] = modifier);
    register(`proficiency${rank}Modifier`, `${rank} modifier without level`, initial, store, { resets: false });
  });
  register("metagame_showDC", "Show DCs to players", false, (on) => (metagame.dcs = on), { resets: false });
}
