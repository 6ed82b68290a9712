import type { Host } from "../host";
import { installPreparation } from "./preparation";

export const tiersHost: Host = {
  variant: "tiers",
  systems: /^nimble(-dev)?$/,
  actorTypes: ["character"],
  install() {
    installPreparation();
  },
  load: () => import("./detail"),
};
