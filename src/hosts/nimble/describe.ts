import { config } from "../../foundry/config";
import { isRecord } from "../../rules/json";
import { activityName } from "../../rules/nimble/downtime";
import { isRanks } from "../../rules/nimble/events";
import { HOLD } from "../../rules/nimble/plan";
import type { TiersState } from "../../rules/nimble/progression";
import { tierName, topRank, FLAWED } from "../../rules/nimble/tiers";
import { signed } from "../../rules/numbers";
import type { Replay } from "../../rules/progression/choice";
import type { Entry } from "../../rules/progression/ledger";
import { text, type Label, type TextData } from "../../rules/text";
import { subjectName } from "./breakdown";
import { heroOf } from "./progression";

const ANSWER = /^tiers\.(start|extra|flaw|reward|flexible|increase|bonus|down|up|buy|unlearn)\.(\d+)/;

/** Stored ranks may be anything, and a missing name would show as a raw key. */
export function rankName(rank: unknown): Label {
  const settings = config().tiers;
  const isKnown = typeof rank === "number" && Number.isInteger(rank) && rank >= FLAWED;
  return isKnown && rank <= topRank({ ...settings, fifthTier: true }) ? tierName(settings, rank) : String(rank);
}

function describeAnswer(entry: Entry, { state, steps }: Replay<TiersState>): Label {
  const [, kind, index = ""] = ANSWER.exec(entry.choice) ?? [];
  if (entry.value === HOLD) return text("tiers.choice.hold");
  if (isRanks(entry.value)) {
    const tiers = Object.entries(entry.value).filter(([, rank]) => rank);
    const named = tiers.map(([key, rank]) =>
      text("tiers.at", { skill: subjectName(state, key), tier: rankName(rank) }),
    );
    return text("tiers.history.baseline", { tiers: named });
  }
  if (!kind) return entry.choice;
  const data = { choice: text(`tiers.choice.${kind}`, { index }), skill: subjectName(state, String(entry.value)) };
  const step = steps.find((candidate) => candidate.entry?.id === entry.id);
  const rank = kind === "flexible" ? undefined : step?.choice.options.find(({ value }) => value === entry.value)?.to;
  return rank === undefined
    ? text("tiers.history.answer", data)
    : text("tiers.history.answerTo", { ...data, tier: rankName(rank) });
}

/** One line for any entry, readable or not. */
export function describeEntry(entry: Entry, replay: Replay<TiersState>): Label {
  if (entry.kind === "answer") return describeAnswer(entry, replay);
  const value = isRecord(entry.value) ? entry.value : {};
  const field = (name: string): string => String(value[name] ?? "");
  const skill = (name = "skill"): string => subjectName(replay.state, field(name));
  const line = (key: string, data?: TextData): Label => text(`tiers.history.${key}`, data);
  const amount = signed(Number(value.amount));
  switch (entry.choice.replace("tiers.", "")) {
    case "form":
      return line("form", { skill: subjectName(replay.state, String(entry.value)) });
    case "retrain":
      return line("retrain", { down: skill("down"), up: skill("up") });
    case "adjust":
      return value.skill ? line("flat", { skill: skill(), amount }) : line("rewards", { amount });
    case "trainer":
      return line(value.name ? "namedTrainer" : "trainer", {
        skill: skill(),
        tier: rankName(value.rank),
        name: field("name"),
      });
    case "lend":
      return value.student
        ? line("lend", { skill: skill(), name: heroOf(field("student"))?.name ?? text("tiers.someone") })
        : line("lendEnded");
    case "tutor":
      return line("tutor", { skill: skill(), name: field("name"), tier: rankName(value.mentorRank) });
    case "leave":
      return line("leave");
    case "facet":
      return value.name ? line("facet", { name: field("name") }) : line("facetRemoved");
    case "request":
      return value.down
        ? line("retrainRequest", { down: skill("down"), up: skill() })
        : line("trainerRequest", { skill: skill() });
    case "closed":
      return line("closed");
    case "downtime":
      return line(value.outcome ? "downtimeOutcome" : "downtime", {
        activity: activityName(field("activity")),
        outcome: field("outcome"),
      });
    default:
      return entry.choice;
  }
}
