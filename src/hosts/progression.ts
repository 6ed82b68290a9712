import { config } from "../foundry/config";
import type { HostActor } from "../foundry/documents";
import { ledgerOfActor } from "../foundry/ledger";
import type { Config, VariantKey } from "../rules/config";
import { sameJson } from "../rules/json";
import type { Facts, Replay, Rules } from "../rules/progression/choice";
import type { Ledger } from "../rules/progression/ledger";
import { replay } from "../rules/progression/replay";

/** A variant's rules, joined to the actors of a system. */
export interface Progression<Key extends VariantKey = VariantKey, F extends Facts = Facts, State = unknown> {
  readonly variant: Key;
  readonly rules: Rules<Config[Key], F, State>;
  /** Fresh plain data, or nothing for an actor that the variant leaves alone. It runs in every preparation. */
  facts(actor: HostActor): F | undefined;
}

interface Remembered {
  readonly settings: object;
  readonly facts: Facts;
  readonly ledger: Ledger;
  readonly result: Replay;
}

const remembered = new WeakMap<object, Partial<Record<VariantKey, Remembered>>>();

/** The actor's replay, reused until its settings, facts or ledger change. It does not ask whether the variant is on. */
export function replayOf<Key extends VariantKey, F extends Facts, State>(
  progression: Progression<Key, F, State>,
  actor: HostActor,
  facts = progression.facts(actor),
): Replay<State> | undefined {
  if (!facts) return undefined;
  const { variant, rules } = progression;
  const settings = config()[variant];
  const ledger = ledgerOfActor(actor);
  const replays = remembered.get(actor);
  const last = replays?.[variant];
  if (last?.settings === settings && last.ledger === ledger && sameJson(last.facts, facts)) {
    return last.result as Replay<State>;
  }
  const result = replay(rules, settings, facts, ledger);
  remembered.set(actor, { ...replays, [variant]: { settings, facts, ledger, result } });
  return result;
}
