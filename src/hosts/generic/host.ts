import type { Host } from "../host";

export const twentySidedHost: Host = { variant: "twentySided", install() {} };
