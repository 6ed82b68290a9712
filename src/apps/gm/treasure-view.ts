import { config } from "../../foundry/config";
import { t } from "../../foundry/i18n";
import { xpRules } from "../../hosts/pf2e/gm/host";
import { amount, describeDrift, gold } from "../../hosts/pf2e/gm/labels";
import { partyCharacters } from "../../hosts/pf2e/gm/party";
import { treasureRules, type LogEntry, type TreasureReport } from "../../hosts/pf2e/gm/treasure-log";
import { wealthOf } from "../../hosts/pf2e/gm/valuables";
import { inForce } from "../../hosts/running";
import { sum } from "../../rules/numbers";
import { countsTowardsDrift } from "../../rules/pf2e/gm/treasure";
import { levelTreasure, type ItemQuota } from "../../rules/pf2e/gm/treasure-table";
import { chartOf } from "./treasure-chart";

const NEWEST_SHOWN = 100;

function advice({ flagged, correction, startLevel, partyLevel }: TreasureReport): string[] {
  if (!flagged) return [];
  const { noLevel } = xpRules();
  const keys = [
    correction < 0 ? "holdBack" : "makeUp",
    correction > 0 && startLevel === partyLevel && "earlier",
    noLevel && correction < 0 && config().noLevel.magicTrade === "open" && "restrictTrade",
    noLevel && !inForce("abp") && "useAbp",
  ];
  return keys.flatMap((key) =>
    key ? t(`gm.treasure.advice.${key}`, { gp: gold(Math.abs(correction)), startLevel }) : [],
  );
}

function planOf({ partyLevel, partySize }: TreasureReport): object {
  const rules = treasureRules();
  const { tracked, counts, currency, permanent, consumables } = levelTreasure(partyLevel, partySize, rules);
  const quota = (list: readonly ItemQuota[]): string =>
    list.map((entry) => t("gm.treasure.quota", { ...entry })).join(", ");
  const figures = {
    total: counts === "all" && gold(tracked),
    currency: currency > 0 && gold(currency),
    permanent: quota(permanent),
    consumables: quota(consumables),
    xp: partyLevel === 0 && inForce("levelZero") && amount(config().levelZero.xpPerStage),
    wealth: gold(wealthOf(partyCharacters())),
  };
  return {
    title: t("gm.treasure.plan.title", { level: partyLevel }),
    figures: Object.entries(figures).flatMap(([key, value]) =>
      value ? { label: t(`gm.treasure.plan.${key}`), value } : [],
    ),
    hint:
      partyLevel === 0
        ? t("gm.treasure.plan.levelZero", { percent: rules.currencyShare })
        : inForce("abp") && t(`gm.treasure.plans.${rules.plan}`),
    smallParty: partyLevel > 0 && partySize < 4 && counts !== "nothing",
  };
}

export function reportView(report: TreasureReport, showAll: boolean): object {
  const { entries, levels, startLevel, partySize, flagged, drift } = report;
  const rules = treasureRules();
  const shown = entries.slice(showAll ? 0 : -NEWEST_SHOWN).reverse();
  const started = entries.length > 0;
  const isUncounted = (entry: LogEntry): boolean =>
    entry.level < startLevel || !countsTowardsDrift(entry, levelTreasure(entry.level, partySize, rules));
  const uncounted = sum(entries.filter(isUncounted).map(({ gp }) => gp));
  return {
    startLevel,
    partySize,
    progress: Math.round(report.progress * 100),
    expected: gold(report.expected),
    awarded: gold(report.awarded),
    uncounted: uncounted > 0 && t("gm.treasure.uncountedTotal", { gp: gold(uncounted) }),
    drift: started ? describeDrift(report) : t("gm.treasure.empty", { startLevel }),
    verdict:
      started &&
      drift !== null &&
      t(`gm.treasure.${flagged ? "flagged" : "within"}`, { percent: rules.driftThreshold }),
    tone: flagged ? "warning" : "good",
    advice: started ? advice(report) : [],
    chart: chartOf(levels),
    levels: levels.map(({ level, budget, expected, awarded }) => ({
      level,
      amounts: [budget, expected, awarded].map(amount),
    })),
    plan: planOf(report),
    hiddenEntries: entries.length - shown.length,
    entries: shown.map((entry) => ({
      ...entry,
      gp: amount(entry.gp),
      label: entry.note || gold(entry.gp),
      kind: t(`gm.treasure.kinds.${entry.kind}`),
      uncounted: isUncounted(entry),
    })),
  };
}
