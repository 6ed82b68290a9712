import type { Host } from "../../host";

export const levelZeroHost: Host = { variant: "levelZero", systems: /^(pf2e|sf2e)$/, install() {} };
