import type { HostActor } from "../../foundry/documents";
import { buildOf, isCharacter, isGraduating, nextStep } from "../../hosts/pf2e/level-zero/party";
import { inForce } from "../../hosts/running";
import type { WindowListing } from "../listing";

function mayGraduate(actor?: HostActor): boolean {
  if (!actor || !isCharacter(actor) || !inForce("levelZero")) return false;
  const step = nextStep(actor);
  return step ? step.next === "levelOne" && (step.earned || game.user.isGM) : isGraduating(actor);
}

export const levelZeroWindows: WindowListing[] = [
  {
    name: "levelZeroParty",
    icon: "fa-solid fa-seedling",
    variant: "levelZero",
    gmOnly: true,
    load: () => import("./level-zero-party"),
  },
  {
    name: "graduation",
    icon: "fa-solid fa-graduation-cap",
    variant: "levelZero",
    forActor: true,
    isOffered: mayGraduate,
    load: () => import("./level-zero-graduation"),
  },
  {
    name: "dailyAlchemy",
    icon: "fa-solid fa-flask",
    variant: "levelZero",
    forActor: true,
    isOffered: (actor) => !!actor && inForce("levelZero") && buildOf(actor)?.apprentice?.benefit === "alchemist",
    load: () => import("./level-zero-alchemy"),
  },
];
