import { config } from "../../foundry/config";
import { storedFlag, type HostActor } from "../../foundry/documents";
import { say, t } from "../../foundry/i18n";
import { PROFILE_FLAG, type Played } from "../../hosts/generic/character";
import { isLinkAlive } from "../../hosts/generic/links";
import { pathsOf, readMapped } from "../../hosts/generic/mapping";
import { nameOrBlank } from "../../hosts/generic/wording";
import { signed } from "../../rules/numbers";
import type { TwentySidedState } from "../../rules/twenty-sided/build";
import { classNamed } from "../../rules/twenty-sided/classes";
import { findNamed } from "../../rules/twenty-sided/names";
import { featureListId } from "../../rules/twenty-sided/option-lists";
import { readProfile } from "../../rules/twenty-sided/profile";
import type { Ability } from "../../rules/twenty-sided/settings";

function abilityView(name: string, data: Ability | undefined, chosen: string | undefined): object {
  return {
    name,
    description: data?.description,
    uuid: isLinkAlive(data?.uuid) && data.uuid,
    chosen: chosen && say(nameOrBlank(chosen, "list")),
  };
}

function classViews({ levels, multiclasses, features, lists, mainClass }: TwentySidedState): object[] {
  const settings = config().twentySided;
  const names = new Set([
    ...levels.flatMap(({ className }) => className ?? []),
    ...multiclasses.map(({ name }) => name),
  ]);
  return [...names].map((name) => {
    const data = classNamed(settings, name);
    const multiclass = findNamed(multiclasses, name);
    return {
      name,
      role: t(`twentySided.adventurer.${name === mainClass ? "main" : multiclass ? "multiclassed" : "levelled"}`, {
        level: multiclass?.level ?? levels.filter(({ className }) => className === name).length,
      }),
      markOfFate: data?.markOfFate,
      inspiredAction: data?.inspiredAction,
      picks: multiclass?.picks.map((pick) => say(nameOrBlank(pick, "learn"))).join(", "),
      noEssentials: multiclass && data?.essentials.length === 0,
      features: features
        .filter(({ className }) => className === name)
        .map((feature) => ({
          ...abilityView(
            say(nameOrBlank(feature.name, "feature")),
            feature.data,
            lists.find(({ id }) => id === featureListId(settings, feature))?.value,
          ),
          marks: [feature.source === "essential" && "essential", feature.only, feature.flagged && "flagged"].flatMap(
            (mark) => (mark ? t(`twentySided.mark.${mark}`) : []),
          ),
        })),
    };
  });
}

export function progressView({ state, facts }: Played): object {
  const { gemDescriptions } = config().twentySided;
  return {
    classes: classViews(state),
    gems: state.gems.map((gem) => ({ ...gem, description: findNamed(gemDescriptions, gem.name)?.description })),
    feats: state.feats.map(({ id, name, data }) =>
      abilityView(
        say(nameOrBlank(name, "feat")),
        data,
        state.lists.find((list) => list.id.startsWith(`${id}.`))?.value,
      ),
    ),
    keepsHp: !facts.systemLevels,
    levels: state.levels.map(({ level, className, picks, hp, fate }) => ({
      level,
      className,
      hp: hp === undefined ? "" : signed(hp),
      picks:
        [
          ...picks.map((pick) => t(`twentySided.option.${pick}.label`)),
          ...(fate ? [say(nameOrBlank(fate, "fate"))] : []),
        ].join(", ") || t(`twentySided.adventurer.${level <= (facts.playedLevels ?? 0) ? "played" : "toChoose"}`),
    })),
  };
}

export const NAME_LISTS = ["tags", "allowedDuplicates"];
const FIELDS = [
  "level",
  "startingLevel",
  "playedLevels",
  "mainClass",
  "tags",
  "hitDie",
  "maxHp",
  "hpModifier",
  "intuition",
  "skillBonus",
  "allowedDuplicates",
] as const;

/** An empty field shows, as its placeholder, the value that applies while it is empty. */
export function setUpView(actor: HostActor, { state, facts }: Played): object[] {
  const paths: Record<string, unknown> = pathsOf();
  const own: Record<string, unknown> = {
    ...readProfile(storedFlag(actor, PROFILE_FLAG)),
    level: state.level,
    maxHp: state.maxHp,
  };
  const current: Record<string, unknown> = {
    playedLevels: 0,
    hpModifier: 0,
    ...state,
    ...readMapped(actor, pathsOf()).values,
  };
  const shown = (value: unknown): string => (Array.isArray(value) ? value.join(", ") : String(value ?? ""));
  const isSystems = (name: string): boolean =>
    (!!facts.systemLevels && (name === "hpModifier" || (name === "maxHp" && !paths.maxHp))) ||
    (name === "hitDie" && !!facts.systemClasses);
  return FIELDS.filter((name) => !isSystems(name)).map((name) => {
    const path = paths[name];
    const isLocked = !!path || (!game.user.isGM && name !== "intuition");
    const lock = path ? t("twentySided.adventurer.mapped", { path: String(path) }) : t("permission.gm");
    return {
      name,
      label: t(`twentySided.field.${name}.label`),
      hint: isLocked ? lock : t(`twentySided.field.${name}.hint`),
      isLocked,
      type: isLocked || NAME_LISTS.includes(name) ? "text" : "number",
      value: shown(isLocked ? current[name] : own[name]),
      placeholder: shown(current[name]),
      classes:
        name === "mainClass" &&
        !isLocked &&
        config().twentySided.classes.map((data) => ({
          name: data.name,
          chosen: !!own.mainClass && data.name === state.mainClass,
        })),
    };
  });
}
