import { lazily } from "./lazily";

export const abpApi = {
  ...lazily(() => import("../actions/retrain"), "retrain"),
  ...lazily(
    () => import("../actions/abp"),
    "finishRetraining",
    "cancelRetraining",
    "setApex",
    "setAbpOptOut",
    "lootReport",
  ),
};
