import type { Host } from "../../host";

export const abpHost: Host = { variant: "abp", systems: /^(pf2e|sf2e)$/, install() {} };
