import type { Host } from "../../host";

export const gmHost: Host = { systems: /^(pf2e|sf2e)$/, install() {} };
