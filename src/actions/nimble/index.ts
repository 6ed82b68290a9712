export { downtimeLog, logDowntime, removeDowntime } from "./downtime";
export { endMentoring, mentor, mentorByNpc } from "./mentoring";
export { grantNativePoints, nativePoints } from "./native-points";
export { adjustTiers, adoptTiers, moveFlexibleTier, proposeTiers, removeFacet, setFacet } from "./tiers";
export {
  approveTierRequest,
  closeTierRequest,
  confirmTrainer,
  requestTrainer,
  retrainTier,
  tierRequests,
} from "./training";
