import { postCard } from "../../foundry/chat";
import { config } from "../../foundry/config";
import type { HostActor } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { inTurn } from "../../foundry/queue";
import { requireOwner } from "../../foundry/world";
import { alchemyOffers } from "../../hosts/pf2e/level-zero/catalogue";
import { requireSource } from "../../hosts/pf2e/level-zero/compendium";
import { ALCHEMY_FEATURE_ID } from "../../hosts/pf2e/level-zero/grants";
import { buildOf } from "../../hosts/pf2e/level-zero/party";
import type { DailyFeature } from "../../hosts/pf2e/level-zero/system";
import { refuse, text, Refusal, type Text } from "../../rules/text";
import { requireCharacter } from "./promote";

/** Why the character cannot make a batch now. */
export function alchemyObstacle(actor: HostActor): Text | undefined {
  const { name } = actor;
  if (buildOf(actor)?.apprentice?.benefit !== "alchemist") return text("levelZero.alchemy.notAlchemist", { name });
  const feature = actor.items.get(ALCHEMY_FEATURE_ID) as DailyFeature | undefined;
  if (!feature) return text("levelZero.alchemy.noFeature", { name });
  return feature.system.frequency?.value === 0 ? text("levelZero.alchemy.spent", { name }) : undefined;
}

/** Spends the day's reagents on copies of one item, given by name or UUID. The system's rest removes them. */
export async function makeDailyAlchemy(actor: HostActor, item: string): Promise<void> {
  requireCharacter(actor);
  requireOwner(actor);
  await inTurn(`alchemy ${actor.uuid}`, async () => {
    const obstacle = alchemyObstacle(actor);
    if (obstacle) throw new Refusal(obstacle);
    const wanted = String(item).trim().toLowerCase();
    const { offers } = await alchemyOffers();
    const offer = offers.find(({ value, label }) => [value.toLowerCase(), label.toLowerCase()].includes(wanted));
    if (!offer) refuse("levelZero.alchemy.notOffered", { name: String(item) });

    const source = await requireSource(offer.value, offer.label);
    const traits = source.system.traits as { value: string[] };
    const quantity = config().levelZero.itemsPerDay;
    const infused = { ...traits, value: [...traits.value, "infused"].sort() };
    const system = { ...source.system, quantity, temporary: true, traits: infused };
    // The use goes first, so that a disconnect gives one batch or none.
    await (actor as HostActor).items.get(ALCHEMY_FEATURE_ID)?.update({ "system.frequency.value": 0 });
    await actor.createEmbeddedDocuments("Item", [{ ...source, system }]);
    const lines = [t("levelZero.alchemy.made", { quantity, name: source.name })];
    await postCard({ title: t("levelZero.alchemy.feature"), lines, actor });
  });
}
