import { lazily } from "./lazily";

export const nimbleChecksApi = lazily(() => import("../actions/nimble-checks/roll"), "rollCheck", "checkOdds");
