import type { Host } from "../../host";

export const freeArchetypeHost: Host = { variant: "freeArchetype", systems: /^(pf2e|sf2e)$/, install() {} };
