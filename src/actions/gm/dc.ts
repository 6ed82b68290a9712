import * as v from "valibot";
import { renderTemplate } from "../../foundry/module";
import { t } from "../../foundry/i18n";
import { requireGm } from "../../foundry/world";
import { pf2e, pf2eConfig } from "../../hosts/pf2e/access";
import { xpRules } from "../../hosts/pf2e/gm/host";
import type { GmConfig } from "../../hosts/pf2e/gm/system";
import { TASK, taskDc, type Task } from "../../rules/pf2e/gm/dc";
import { parseArgument } from "../../rules/pf2e/gm/fields";
import { refuse } from "../../rules/text";
import { requirePathfinder } from "./system";

const LONGEST_NAME = 100;

export function dc(task: Task): number {
  requirePathfinder();
  return taskDc(task, xpRules().noLevel);
}

/** Perception, the skills and the saves, by slug, with their names in the user's language. */
export function checkNames(): Record<string, string> {
  const { skills, saves } = pf2eConfig() as ReturnType<typeof pf2eConfig> & GmConfig;
  const localize = (keys: [string, string][]) =>
    keys.map(([slug, key]): [string, string] => [slug, game.i18n.localize(key)]);
  const skillNames = localize(Object.entries(skills).map(([slug, { label }]) => [slug, label]));
  skillNames.sort(([, first], [, second]) => first.localeCompare(second, game.i18n.lang));
  return Object.fromEntries([["perception", t("gm.dc.perception")], ...skillNames, ...localize(Object.entries(saves))]);
}

/** Only a slug reaches the link, so that a Lore's name can add no parameter or markup to it. */
function statisticSlug(name: string): string {
  const slug = pf2e().system.sluggify(name);
  if (Object.hasOwn(checkNames(), slug) || /.-lore$|^lore-./.test(slug)) return slug;
  return refuse("gm.dc.unknownCheck", { name });
}

function describeTask({ rank, level, spellRank, difficulty, rarity }: Task): string {
  const basis = rank
    ? t(`ranks.${rank}`)
    : t(`gm.dc.${spellRank ? "ofSpellRank" : "ofLevel"}`, { value: spellRank ?? level ?? 0 });
  const adjustments = [
    difficulty !== "normal" && `difficulties.${difficulty}`,
    rarity !== "common" && `rarities.${rarity}`,
  ];
  return [basis, ...adjustments.flatMap((key) => (key ? t(`gm.dc.${key}`) : []))].join(", ");
}

const REQUEST = {
  ...TASK,
  check: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  showDC: v.optional(v.boolean(), false),
  secret: v.optional(v.boolean(), false),
};

/** GM only. Posts a link that players click to roll, and returns its DC. */
export async function postCheck(request: unknown): Promise<number> {
  requireGm();
  requirePathfinder();
  const { check, showDC, secret, ...task } = parseArgument(REQUEST, request);
  const value = dc(task);
  const parameters = [statisticSlug(check), `dc:${value}`, `showDC:${showDC ? "all" : "gm"}`, "immutable:true"];
  const link = `@Check[${[...parameters, ...(secret ? ["traits:secret"] : [])].join("|")}]`;
  await ChatMessage.create({
    content: await renderTemplate("check-card", { link, basis: describeTask(task) }),
    // A selected token must not become the speaker, or its level would be taken out of the DC again.
    speaker: { alias: game.user.name },
  });
  return value;
}
