import type { Host } from "../host";

export const sheetHost: Host = { systems: /^(pf2e|sf2e)$/, install() {} };
