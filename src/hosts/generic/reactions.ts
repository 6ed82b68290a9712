import { worldActors, type HostActor } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { ledgerOfActor } from "../../foundry/ledger";
import { notifyError } from "../../foundry/notify";
import { VARIANT } from "../../rules/twenty-sided/journey";
import { showBadge } from "../badge";
import { levelChanged } from "../level-change";
import { windows } from "../port";
import { inForce, runnableVariants } from "../running";
import { actorAt, characterOf, currentParty, progression } from "./character";
import { tableActions } from "./port";

interface Sheet {
  readonly document?: HostActor;
  /** jQuery on an older sheet. */
  readonly element?: HTMLElement | { 0?: HTMLElement };
}

const MARK = "vp-twenty-sided";

function progressButton(actor: HostActor, page: Document): HTMLElement {
  const button = page.createElement("button");
  button.type = "button";
  button.className = `vp-badge ${MARK}`;
  button.addEventListener("click", (event) => {
    event.stopPropagation();
    windows.open("adventurer", actor).catch(notifyError);
  });
  return button;
}

/** Puts the character's Level, which opens their progression, and the badge for unmade choices in the header. */
export async function sheetRendered({ document: actor, element }: Sheet): Promise<void> {
  const root = element && ("querySelector" in element ? element : element[0]);
  const title = root?.querySelector<HTMLElement>(".window-header .window-title");
  if (!actor?.isOwner || !root || !title) return;
  const state = inForce(VARIANT) ? characterOf(actor)?.state : undefined;
  let holder = root.querySelector<HTMLElement>(`.${MARK}-header`);
  if (!state) return holder?.remove();
  if (!holder) {
    holder = root.ownerDocument.createElement("span");
    holder.className = `${MARK}-header`;
    holder.append(progressButton(actor, root.ownerDocument), root.ownerDocument.createElement("span"));
    // Or the window's own drag handler takes the click.
    holder.addEventListener("pointerdown", (event) => event.stopPropagation());
    title.after(holder);
  }
  const level = state.level + state.levelsOwed;
  holder
    .querySelector(`.${MARK}`)
    ?.replaceChildren(t(`twentySided.sheet.${state.levelsOwed ? "owed" : "level"}`, { level }));
  // Another variant's host shows the badge in a place of its own.
  const isShared = runnableVariants().some((variant) => variant !== VARIANT && inForce(variant));
  const slot = holder.querySelector("span");
  if (slot && !isShared) await showBadge(actor, slot);
}

export async function redrawSheets(): Promise<void> {
  for (const { apps } of worldActors()) for (const sheet of Object.values(apps) as Sheet[]) await sheetRendered(sheet);
}

const prompted = new Set<string>();

/** Shows a player what their character has just been awarded. Absent players find the badge on the sheet. */
export async function partyChanged(): Promise<void> {
  await redrawSheets();
  const { log } = currentParty();
  for (const id of prompted) if (!log.some(({ recipients }) => recipients[0]?.award.id === id)) prompted.delete(id);
  const recipients = log.at(-1)?.recipients ?? [];
  const id = recipients[0]?.award.id;
  if (game.user.isGM || id === undefined || prompted.has(id)) return;
  prompted.add(id);
  for (const { uuid, award } of recipients) {
    const actor = actorAt(uuid);
    const played = actor?.isOwner ? characterOf(actor) : undefined;
    if (played?.state.levelsOwed) await windows.open("adventurer", actor);
    else if (played?.pending.some(({ optional }) => !optional)) {
      await windows.open("levelUp", actor, { from: award.kind === "milestone" ? award.level - 1 : award.level });
    }
  }
}

/** On the client that changed a Level which the game system keeps. */
export async function mappedLevelChanged(actor: HostActor, from?: number): Promise<void> {
  const facts = progression.facts(actor);
  if (!facts) return;
  const lastSaved = ledgerOfActor(actor).live.findLast(({ kind, variant }) => kind === "answer" && variant === VARIANT);
  await (await tableActions.load()).applyDueChanges(actor);
  await levelChanged(actor, from ?? Math.max(lastSaved?.spent ?? 0, facts.playedLevels ?? 0));
}
