import type { Host } from "../host";
import { installNimbleInterface } from "./interface";
import { installPreparation } from "./preparation";

export const tiersHost: Host = {
  variant: "tiers",
  systems: /^nimble(-dev)?$/,
  actorTypes: ["character"],
  install() {
    installPreparation();
    installNimbleInterface();
  },
  load: () => import("./detail"),
};
