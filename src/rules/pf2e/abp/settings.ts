import type { InferOutput } from "valibot";
import { TOP_LEVEL } from "../../numbers";
import { houseRule, integer, list, pick, picks, ruling, table, variantSettings, verified } from "../../settings/fields";
import { text } from "../../text";

const risingLevels = verified(list(integer(1, 1, TOP_LEVEL), [2, 10, 16]), (levels) =>
  levels.length < 1 || levels.length > 3 || levels.some((level, index) => level <= (levels[index - 1] ?? 0))
    ? text("abp.badLevels")
    : undefined,
);

export const abpSettings = variantSettings({
  propertyRunes: pick("keep", "remove"),
  treasure: ruling(pick("currencyAndConsumables", "full", "currencyOnly", "none")),
  retraining: ruling(pick("byClock", "atOnce")),
  extraPotency: houseRule(
    table({ target: pick("spellAttack", "impulseAttack", "classDC", "spellDC"), levels: risingLevels }),
  ),
  keepItemBonuses: houseRule(picks("speed", "alchemical", "nonMagical", "damageDice")),
});

export type AbpConfig = InferOutput<typeof abpSettings>;
