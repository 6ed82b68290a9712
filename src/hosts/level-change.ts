import type { HostActor } from "../foundry/documents";
import { range } from "../rules/numbers";
import { windows } from "./port";
import { settlePossessions } from "./settle";
import { standingsOf } from "./standing";

/**
 * Call it on the one client that changed the actor's level. It settles possessions and, unless told to be quiet,
 * opens the level-up dialog if the new levels give or ask anything.
 */
export async function levelChanged(actor: HostActor, from: number, { quiet = false } = {}): Promise<void> {
  await settlePossessions(actor);
  if (quiet) return;
  const isNews = (await standingsOf(actor)).some(
    (standing) =>
      standing.facts.level > from &&
      (standing.replay.pending.some(({ optional, level }) => !optional || level > from) ||
        range(from + 1, standing.facts.level).some((level) => standing.guide.gains(level, standing).length > 0)),
  );
  if (isNews) await windows.open("levelUp", actor, { from });
}
