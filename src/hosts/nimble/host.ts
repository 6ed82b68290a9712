import type { Host } from "../host";

export const tiersHost: Host = { variant: "tiers", systems: /^nimble(-dev)?$/, install() {} };
