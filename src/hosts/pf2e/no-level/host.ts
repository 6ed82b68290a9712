import type { Host } from "../../host";

export const noLevelHost: Host = { variant: "noLevel", systems: /^(pf2e|sf2e)$/, install() {} };
