import * as v from "valibot";
import { deletion } from "../../foundry/deletion";
import type { HostActor, Update } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import type { Entry } from "../../rules/progression/ledger";
import type { Text } from "../../rules/text";
import type { Grant } from "../../rules/twenty-sided/build";
import { say } from "../../rules/twenty-sided/journey";
import type { Keeper, Possession } from "../possession";
import { asCharacter, classItems } from "./system";

export const HEROIC_KEEPER = "heroic";

const receiptSchema = v.object({
  classId: v.string(),
  classLevel: v.number(),
  /** Absent when dnd5e had rolled nothing, as with advancements off. */
  previous: v.optional(v.union([v.picklist(["max", "avg"]), v.number()])),
});

export type HeroicGrant = Extract<Grant, { kind: "heroic" }>;
type Slot = Pick<HeroicGrant, "classId" | "classLevel">;
type HitDieValue = "max" | "avg" | number;

function find(actor: HostActor, { classId, classLevel }: Slot) {
  const item = classItems(actor).find(({ id, system }) => id === classId && system.levels >= classLevel);
  const advancement = item?.advancement.byType.HitPoints?.[0];
  return item && advancement && { item, advancement, value: advancement.value[classLevel] };
}

/** What dnd5e holds for the Hit Die of a class level, once the class has reached and rolled it. */
export function hitDieValue(actor: HostActor, slot: Slot): HitDieValue | undefined {
  return find(actor, slot)?.value;
}

/** Current HP follows the maximum, as it does in dnd5e's own level-up. */
export async function setHitDie(actor: HostActor, slot: Slot, value: HitDieValue | undefined): Promise<Update> {
  const found = find(actor, slot);
  if (!found || found.value === value) return {};
  const before = asCharacter(actor).system.attributes.hp.max;
  const { item, advancement } = found;
  const key = String(slot.classLevel);
  await item.updateAdvancement(advancement.id, { value: value === undefined ? deletion(key) : { [key]: value } });
  const { value: current, max } = asCharacter(actor).system.attributes.hp;
  const stored = Number(foundry.utils.getProperty(actor._source, "system.attributes.hp.value") ?? current);
  return { "system.attributes.hp.value": Math.max(Math.min(1, stored), stored + max - before) };
}

export function heroicPossession(actor: HostActor, grant: HeroicGrant, entry: Entry): Possession | undefined {
  const { key, classId, classLevel } = grant;
  if (!find(actor, grant)) return undefined;
  return {
    key,
    entry,
    name: t("twentySided.option.heroic.label"),
    keeper: HEROIC_KEEPER,
    prepare: () => async (mark) => {
      // The receipt goes first: after a disconnect the check-up can finish the change, but could not recover the roll.
      await actor.update(mark({ classId, classLevel, previous: hitDieValue(actor, grant) }));
      await actor.update(await setHitDie(actor, grant, "max"));
    },
  };
}

export const heroicKeeper: Keeper = {
  obstacle: () => undefined,
  async takeBack(actor, receipt, mark) {
    const given = v.is(receiptSchema, receipt) && hitDieValue(actor, receipt) === "max";
    await actor.update({ ...(given && (await setHitDie(actor, receipt, receipt.previous))), ...mark });
  },
};

/** Why Heroic HP would not show on this character. */
export function heroicWarnings(actor: HostActor): Text[] {
  const override = foundry.utils.getProperty(actor._source, "system.attributes.hp.max");
  const lacking = classItems(actor).filter((item) => !item.advancement.byType.HitPoints?.length);
  return [
    ...(typeof override === "number" ? [say("dnd5e.override", { name: actor.name })] : []),
    ...lacking.map((item) => say("dnd5e.noAdvancement", { name: actor.name, className: item.name })),
  ];
}
