import type { HostActor } from "../foundry/documents";
import { t } from "../foundry/i18n";
import { requireActor, requireGm, requireOwner } from "../foundry/world";
import { hostOf, inForce } from "../hosts/running";
import { standingsOf } from "../hosts/standing";
import { refuse } from "../rules/text";
import { abpWindows } from "./abp/windows";
import { freeArchetypeWindows } from "./free-archetype/windows";
import { gmWindows } from "./gm/windows";
import { levelZeroWindows } from "./level-zero/windows";
import type { WindowListing } from "./listing";
import { nimbleCheckWindows } from "./nimble-checks/windows";
import { nimbleWindows } from "./nimble/windows";
import { noLevelWindows } from "./no-level/windows";
import { sharedWindows } from "./shared-windows";
import { twentySidedWindows } from "./twenty-sided/windows";
import type { ModuleWindow } from "./window";

function listings(): WindowListing[] {
  return [
    ...sharedWindows,
    ...abpWindows,
    ...freeArchetypeWindows,
    ...levelZeroWindows,
    ...noLevelWindows,
    ...gmWindows,
    ...nimbleWindows,
    ...nimbleCheckWindows,
    ...twentySidedWindows,
  ].filter(({ variant }) => !variant || hostOf(variant));
}

export interface WindowButton extends Pick<WindowListing, "name" | "icon" | "variant"> {
  readonly label: string;
}

/** The variants' windows that this user may open: those for the actor if one is given, and otherwise the rest. */
export function offeredWindows(actor?: HostActor): WindowButton[] {
  return listings()
    .filter(({ forActor, gmOnly }) => !!forActor === !!actor && (!gmOnly || game.user.isGM))
    .filter((listing) => listing.variant && (listing.isOffered?.(actor) ?? inForce(listing.variant)))
    .map(({ name, icon, variant }) => ({ name, icon, variant, label: t(`windows.${name}`) }));
}

/** Windows that are being drawn for the first time, which Foundry does not list yet. */
const arriving = new Map<string, ModuleWindow>();

/** Opens a window by name, or brings forward the one that is open. */
export async function open(name: string, actor?: HostActor, request?: object): Promise<ModuleWindow> {
  const listing = listings().find((candidate) => candidate.name === name);
  if (!listing) refuse("open.unknown", { name: String(name), names: listings().map((known) => known.name) });
  if (listing.gmOnly) requireGm();
  const subject = listing.forActor ? actor : undefined;
  if (listing.forActor) {
    requireActor(subject);
    requireOwner(subject);
  }
  const id = ["vp", name, ...(subject?.uuid.split(".") ?? [])].join("-");
  const { default: Window } = await listing.load();
  const existing = arriving.get(id) ?? (foundry.applications.instances.get(id) as ModuleWindow | undefined);
  if (existing && request) existing.reopened?.(request);
  const window = existing ?? new Window({ id, name, icon: listing.icon, actor: subject, request });
  arriving.set(id, window);
  try {
    await window.render({ force: true });
  } finally {
    arriving.delete(id);
  }
  window.bringToFront();
  return window;
}

/** What the button on an actor's sheet opens: its choices if it has any, and otherwise the table's rules. */
export async function openFor(actor: HostActor): Promise<ModuleWindow> {
  const hasOwnWindows = (await standingsOf(actor)).length + offeredWindows(actor).length > 0;
  return open(hasOwnWindows ? "levelUp" : "tableRules", actor);
}
