import * as v from "valibot";
import { config } from "../../foundry/config";
import type { HostActor } from "../../foundry/documents";
import { say, t } from "../../foundry/i18n";
import { DRAFT } from "../../rules/progression/draft";
import type { Entry } from "../../rules/progression/ledger";
import { refuse } from "../../rules/text";
import type { Grant, TwentySidedFacts, TwentySidedState } from "../../rules/twenty-sided/build";
import { mayWrite } from "../../rules/twenty-sided/journey";
import { findNamed } from "../../rules/twenty-sided/names";
import type { Standing } from "../guide";
import { itemPossession, type Keeper, type Possession } from "../possession";
import { availableAdapter, systemAdapter } from "./adapter";
import { isLinkAlive, linkedSource } from "./links";
import { pathsOf, valueAt } from "./mapping";
import { nameOrBlank } from "./wording";

const FIELD_KEEPER = "field";
const receiptSchema = v.object({ path: v.string(), amount: v.number() });

function storedNumber(actor: HostActor, path: string): number | undefined {
  const value = valueAt(actor._source, path);
  return typeof value === "number" ? value : undefined;
}

/** A gain from before its field was mapped is taken to be in that field already. */
function fieldPossession(field: "maxHp" | "gold", key: string, amount: number, entry: Entry): Possession | undefined {
  const path = pathsOf()[field];
  if (!path || !mayWrite(entry, field)) return undefined;
  return {
    key,
    entry,
    name: t(`twentySided.field.${field}.label`),
    keeper: FIELD_KEEPER,
    prepare(actor) {
      const before = storedNumber(actor, path) ?? refuse("twentySided.mapping.unreadable", { path });
      return (mark) => actor.update({ [path]: before + amount, ...mark({ path, amount }) });
    },
  };
}

const fieldKeeper: Keeper = {
  obstacle(actor, receipt) {
    if (!v.is(receiptSchema, receipt)) return undefined;
    return (storedNumber(actor, receipt.path) ?? 0) < receipt.amount ? "edited" : undefined;
  },
  takeBack(actor, receipt, mark) {
    if (!v.is(receiptSchema, receipt)) return actor.update(mark);
    return actor.update({
      [receipt.path]: (storedNumber(actor, receipt.path) ?? receipt.amount) - receipt.amount,
      ...mark,
    });
  },
};

function possessionFor(actor: HostActor, grant: Grant, entry: Entry): Possession | undefined {
  const adapter = systemAdapter();
  const { key } = grant;
  switch (grant.kind) {
    case "gold":
      return fieldPossession("gold", key, grant.amount, entry);
    case "hp":
      return fieldPossession("maxHp", key, grant.amount, entry);
    case "heroic":
      return adapter?.heroicPossession(actor, grant, entry);
    case "gem": {
      const description = findNamed(config().twentySided.gemDescriptions, grant.name)?.description;
      return adapter && itemPossession({ key, entry, name: grant.name }, () => adapter.gemSource(grant, description));
    }
    default: {
      const { uuid, description } = grant;
      const about = { key, entry, name: say(nameOrBlank(grant.name, "feat")) };
      if (isLinkAlive(uuid)) {
        return (adapter?.linkedPossession ?? itemPossession)(about, async () => {
          const source = await linkedSource(uuid);
          // Only a new pick is held to it, so that a later edit of the item blocks nothing.
          const needs = (grant.kind === "feat" && entry.save === DRAFT && adapter?.levelNeeded(source)) || 0;
          if (needs > grant.level)
            refuse("twentySided.refusal.featLevel", { name: about.name, needs, level: grant.level });
          return source;
        });
      }
      return grant.kind === "feat" && adapter
        ? itemPossession(about, () => adapter.featSource(about.name, description))
        : undefined;
    }
  }
}

export function possessionsOf({ actor, replay }: Standing<TwentySidedFacts, TwentySidedState>): Possession[] {
  const entries = new Map(replay.steps.map(({ entry }) => [entry?.id, entry]));
  const possessions = replay.state.grants.flatMap((grant) => {
    const entry = entries.get(grant.anchor);
    return (entry && possessionFor(actor, grant, entry)) ?? [];
  });
  // What cannot be handed over during the system's own advancement waits until that has ended.
  return possessions.map((possession) => ({
    ...possession,
    prepare: (holder) => (systemAdapter()?.isAdvancing(holder) ? async () => undefined : possession.prepare(holder)),
  }));
}

/** Keepers stay available after a ready mapping is switched off, so that what it gave can still be taken back. */
export const keepers: Readonly<Record<string, Keeper>> = {
  [FIELD_KEEPER]: fieldKeeper,
  ...availableAdapter()?.keepers,
};
