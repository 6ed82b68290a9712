import { lazily } from "./lazily";

export const abpApi = lazily(
  () => import("../actions/abp"),
  "retrainPotency",
  "finishRetraining",
  "cancelRetraining",
  "setApex",
  "setAbpOptOut",
  "lootReport",
);
