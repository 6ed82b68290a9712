/** The fixed ids of the four people at every table. */
export const USER_IDS = {
  gm: "gamemaster000001",
  gm2: "gamemaster000002",
  player: "player0000000001",
  player2: "player0000000002",
} as const;

const parameters = new URLSearchParams(globalThis.location?.search);

function oneOf<T extends string>(name: string, allowed: readonly [T, ...T[]]): T {
  const given = parameters.get(name) ?? allowed[0];
  const match = allowed.find((value) => value === given);
  if (!match) throw new Error(`The address has ${name}=${given}. Use one of: ${allowed.join(", ")}.`);
  return match;
}

/** What each address parameter accepts, the default first. */
export const ADDRESS_CHOICES = {
  system: ["pf2e", "sf2e", "nimble", "dnd5e", "plain"],
  foundry: ["13", "14"],
  user: ["gm", "gm2", "player", "player2"],
  theme: ["dark", "light"],
  module: ["on", "off"],
  libwrapper: ["off", "on"],
} as const;

/** The table that this tab's address asks for. */
export const address = {
  system: oneOf("system", ADDRESS_CHOICES.system),
  foundry: oneOf("foundry", ADDRESS_CHOICES.foundry),
  user: oneOf("user", ADDRESS_CHOICES.user),
  theme: oneOf("theme", ADDRESS_CHOICES.theme),
  module: oneOf("module", ADDRESS_CHOICES.module),
  libwrapper: oneOf("libwrapper", ADDRESS_CHOICES.libwrapper),
  world: parameters.get("world") || "default",
};

export const generation = Number(address.foundry);

/** Names a world's database, channel and locks. A world belongs to one system. */
export const worldKey = `practice-table/${address.system}/${address.world}`;
