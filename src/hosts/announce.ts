import { postCard, type Card } from "../foundry/chat";
import type { HostActor } from "../foundry/documents";
import { say, t } from "../foundry/i18n";
import { notifyError } from "../foundry/notify";
import type { Entry } from "../rules/progression/ledger";
import { standingsOf } from "./standing";

/** Posts one chat card that describes the entries. They are stored by now, so a failure here is only shown. */
export async function announceEntries(
  actor: HostActor,
  entries: readonly Entry[],
  card: Pick<Card, "title" | "id" | "rolls">,
): Promise<void> {
  const standings = await standingsOf(actor);
  const lines = entries.flatMap((entry) => {
    const standing = standings.find(({ variant }) => variant === entry.variant);
    return standing ? say(standing.guide.describe(entry, standing)) : [];
  });
  if (lines.length > 0) await postCard({ ...card, lines, actor }).catch(notifyError);
}

/** The card takes the save's id, which tells later whether it was ever posted. */
export function announceSave(
  actor: HostActor,
  entries: readonly Entry[],
  { title = t("chat.saved", { name: actor.name }), rolls }: Partial<Card> = {},
): Promise<void> {
  return announceEntries(actor, entries, { title, rolls, id: entries[0]?.save });
}
