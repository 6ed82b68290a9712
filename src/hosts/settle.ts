import * as v from "valibot";
import type { HostActor, Update } from "../foundry/documents";
import { ledgerOfActor } from "../foundry/ledger";
import { appendUpdate, stamp } from "../foundry/ledger-write";
import { inTurn } from "../foundry/queue";
import type { Json } from "../rules/json";
import type { Replay } from "../rules/progression/choice";
import type { Entry } from "../rules/progression/ledger";
import { refuse } from "../rules/text";
import type { Guide, Standing } from "./guide";
import { ITEM_KEEPER, itemKeeper, possessionId, type Keeper, type Possession } from "./possession";
import { inForce, runnableVariants } from "./running";
import { loadGuides, standingsOf } from "./standing";

const GIVEN = "given";
const RETURNED = "returned";

const grantSchema = v.object({
  id: v.string(),
  name: v.string(),
  keeper: v.string(),
  entry: v.optional(v.string()),
  temporary: v.optional(v.boolean()),
  receipt: v.optional(v.unknown(), null),
});

type Grant = Omit<v.InferOutput<typeof grantSchema>, "receipt"> & { receipt: Json };

/** What has been handed over under a variant and not taken back, by possession id. */
function grantsOf(actor: HostActor, guide: Guide): Map<string, Grant> {
  const grants = new Map<string, Grant>();
  for (const { kind, variant, choice, value } of ledgerOfActor(actor).live) {
    if (kind !== "mark" || variant !== guide.progression.variant) continue;
    if (choice === RETURNED) grants.delete(String(value));
    const grant = choice === GIVEN && v.safeParse(grantSchema, value);
    if (grant && grant.success) grants.set(grant.output.id, grant.output as Grant);
  }
  return grants;
}

function keeperOf(guide: Guide, { keeper }: Grant): Keeper | undefined {
  return keeper === ITEM_KEEPER ? itemKeeper : guide.keepers?.[keeper];
}

export function ungivenPossessions(guide: Guide, standing: Standing): Possession[] {
  const grants = grantsOf(standing.actor, guide);
  return (guide.possessions?.(standing) ?? []).filter((possession) => !grants.has(possessionId(possession)));
}

/** Refuses, naming the possession, if one that these entries earned cannot be taken back whole. */
export function requireReturnable(guide: Guide, actor: HostActor, entryIds: readonly string[]): void {
  for (const grant of grantsOf(actor, guide).values()) {
    if (grant.temporary || !grant.entry || !entryIds.includes(grant.entry)) continue;
    const obstacle = keeperOf(guide, grant)?.obstacle(actor, grant.receipt);
    if (obstacle) refuse(`possession.${obstacle}`, { name: grant.name });
  }
}

/** An answer that someone else's overtook, or one that was saved with it and followed from it. */
function lostToRival(entry: Entry, { problems }: Replay): boolean {
  return (
    problems.some((problem) => problem.entry === entry) &&
    problems.some((problem) => problem.kind === "conflict" && problem.entry?.save === entry.save)
  );
}

async function settleUnder(guide: Guide, actor: HostActor): Promise<void> {
  const { variant } = guide.progression;
  const [standing] = inForce(variant) ? await standingsOf(actor, [guide]) : [];
  const level = standing?.facts.level ?? 0;
  const mark = (choice: string, value: Json): Update =>
    appendUpdate(actor, stamp(actor, [{ kind: "mark", variant, choice, value, level, spent: level }]));

  const wanted = new Set((standing && guide.possessions?.(standing))?.map(possessionId));
  const { entries, live } = ledgerOfActor(actor);
  // An entry that is merely unreadable was not withdrawn, so what it earned stays.
  const isWithdrawn = (id?: string): boolean => {
    const entry = entries.find((candidate) => candidate.id === id);
    return !!entry && (!live.includes(entry) || (!!standing && lostToRival(entry, standing.replay)));
  };
  for (const grant of [...grantsOf(actor, guide).values()].reverse()) {
    if (wanted.has(grant.id) || !(grant.temporary || isWithdrawn(grant.entry))) continue;
    await keeperOf(guide, grant)?.takeBack(actor, grant.receipt, mark(RETURNED, grant.id));
  }

  for (const possession of standing ? ungivenPossessions(guide, standing) : []) {
    const { name, keeper, entry, temporary } = possession;
    const handOver = await possession.prepare(actor);
    await handOver((receipt) =>
      mark(GIVEN, { id: possessionId(possession), name, keeper, entry: entry?.id, temporary, receipt }),
    );
  }
}

/** Gives what the ledger has earned and takes back what it no longer has. Running it again changes nothing. */
export function settlePossessions(actor: HostActor): Promise<void> {
  return inTurn(`possessions ${actor.uuid}`, async () => {
    const { live, newer } = ledgerOfActor(actor);
    if (!actor.isOwner || newer) return;
    const concerned = runnableVariants().filter((key) => inForce(key) || live.some(({ variant }) => variant === key));
    const guides = (await loadGuides(concerned)).filter((guide) => guide.possessions);
    const choicesMade = (): number => ledgerOfActor(actor).entries.filter(({ kind }) => kind !== "mark").length;
    // Someone else's save may arrive in the middle of a grant, and overtake the answer that earned it.
    for (let settled; settled !== choicesMade();) {
      settled = choicesMade();
      for (const guide of guides) await settleUnder(guide, actor);
    }
  });
}
