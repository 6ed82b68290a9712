import { worldActors, type HostActor } from "../foundry/documents";
import { announce } from "../foundry/hooks";
import { t } from "../foundry/i18n";
import { ledgerOfActor } from "../foundry/ledger";
import { CHANGED_HOOK } from "../foundry/module";
import { notifyError } from "../foundry/notify";
import { inSlices } from "../foundry/slices";
import { unlinkedTokens, type UnlinkedToken } from "../foundry/world";
import type { Host } from "./host";
import { settlePossessions } from "./settle";
import { detailOf } from "./standing";

type Target = Pick<UnlinkedToken, "actor">;

const hasWindow = ({ actor }: Target): boolean => Object.keys(actor?.apps ?? {}).length > 0;

/** Actors with an open window come first, then the viewed scene's tokens, then the rest of the world. */
function targetsInOrder(concerns: (actor: HostActor | null) => boolean): Target[] {
  const tokensOf = (scenes?: Scene[]): Target[] => unlinkedTokens(scenes).filter((token) => concerns(token.baseActor));
  const viewed = canvas?.scene ? tokensOf([canvas.scene]) : [];
  const world = worldActors()
    .filter(concerns)
    .map((actor) => ({ actor }));
  return [...new Set([...[...world, ...viewed].filter(hasWindow), ...viewed, ...world, ...tokensOf()])];
}

/** Prepares again, on this client, every actor that these hosts affect. It writes to no actor. */
export async function refreshActors(hosts: readonly Host[], only?: (actor: HostActor) => boolean): Promise<void> {
  const details = await Promise.all(hosts.map(detailOf));
  const types = new Set(hosts.flatMap((host) => host.actorTypes ?? []));
  await inSlices(
    targetsInOrder((actor) => !!actor && types.has(actor.type)),
    ({ actor }) => {
      if (!actor || only?.(actor) === false) return;
      actor.reset();
      actor.render();
      for (const detail of details) detail.redraw?.(actor);
    },
    t("settings.applying"),
  );
  for (const detail of details) await detail.refreshed?.();
  announce(CHANGED_HOOK);
}

/** After a change of settings. One GM also takes back, or returns, possessions that last only while a variant is on. */
export async function applySettings(hosts: readonly Host[]): Promise<void> {
  await refreshActors(hosts);
  if (!game.user.isActiveGM) return;
  await inSlices(worldActors(), (actor) => {
    const { live } = ledgerOfActor(actor);
    const holdsGrants = live.some(
      ({ kind, variant }) => kind === "mark" && hosts.some((host) => host.variant === variant),
    );
    return holdsGrants ? settlePossessions(actor).catch(notifyError) : undefined;
  });
}
