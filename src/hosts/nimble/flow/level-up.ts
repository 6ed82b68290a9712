import { t } from "../../../foundry/i18n";
import { notify } from "../../../foundry/notify";
import { text } from "../../../rules/text";
import { levelChanged } from "../../level-change";
import type { EmbeddedChoices } from "../../port";
import { features, levelling } from "../interface";
import { conceal, keepUp, type SystemWindow } from "../page";
import { activeTiers } from "../preparation";
import { comingStats } from "../standing";
import type { Hero } from "../system";
import { explainFixedHp, grantFixedHp } from "./hit-points";
import { embedTiers, mayGoOn, saveOrAskAgain, tierStep, whenSwitchedOff } from "./tier-step";

const SKILL_TABLE = "table.nimble-skill-config-table";
const ADD_POINT = "td.nimble-skill-config-table__skill-points button:last-of-type";
const STAT_INCREASE = "input.nimble-stat-selection__input";
/** The system refuses any skill above +12. This leaves room for its point and for a stat increase. */
const HIGHEST_SHOWN = 10;

interface LevelUpResult {
  readonly takeAverageHp: boolean;
  readonly skillPointChanges: object;
}

interface GenericDialog extends SystemWindow {
  readonly data?: { document?: Hero };
  submit(result: LevelUpResult): Promise<unknown>;
  close(): Promise<unknown>;
}

/** One run of the system's level-up. */
interface Run {
  readonly hero: Hero;
  /** A hero who has not adopted tiers yet still uses skill points, and so earns one. */
  readonly usesTiers: boolean;
  /** Absent while the system's skill step stands. */
  choices?: EmbeddedChoices;
  endFixedHp?: () => void;
}

/** Runs whose dialog has not been drawn yet, by their hero; and then, by their dialog. */
const waiting = new WeakMap<Hero, Run>();
const opening = new WeakMap<GenericDialog, Run>();

const levelOf = (hero: Hero): number => hero._source.system.classData.levels.length;

function overlay<Target extends object>(target: Target, members: Record<PropertyKey, () => unknown>): Target {
  return new Proxy(target, {
    get(real, key) {
      if (Object.hasOwn(members, key)) return members[key]?.();
      // Getters and methods run on the real object, which has private fields.
      const value: unknown = Reflect.get(real, key, real);
      return typeof value === "function" && key !== "constructor" ? (value.bind(real) as unknown) : value;
    },
  });
}

/** The hero as the system's dialog sees them: the same, but for skills that stay clear of its ceiling. */
export function underCeiling(hero: Hero): Hero {
  const skills = (): object =>
    Object.fromEntries(
      Object.entries(hero.system.skills).map(([key, skill]) => [
        key,
        { ...skill, mod: Math.min(skill.mod, HIGHEST_SHOWN) },
      ]),
    );
  const seen: Hero = overlay(hero, {
    system: () => overlay(hero.system, { skills }),
    // Reading the real getter is what subscribes Svelte to the actor.
    reactive: () => (Reflect.get(hero, "reactive") ? seen : undefined),
  });
  return seen;
}

/** The render hook would be too late: by then the system's component has taken its data. */
function meetDialog(dialog: GenericDialog): void {
  const hero = dialog.data?.document;
  const run = hero && waiting.get(hero);
  if (!run || !dialog.data) return;
  waiting.delete(hero);
  opening.set(dialog, run);
  if (run.usesTiers) dialog.data.document = underCeiling(hero);
}

/** Submit stays disabled until a point is placed, and changing the stat increase takes it back. It is never stored. */
function keepPointPlaced(dialog: GenericDialog, step: Element): void {
  const place = (): void => step.querySelector<HTMLElement>(`${ADD_POINT}:enabled`)?.click();
  keepUp(dialog, place, { attributeFilter: ["disabled"] });
}

/** The totals beside the tier options count the stat increase that is picked in the same dialog. */
function followStatIncrease({ element }: GenericDialog, hero: Hero, choices: EmbeddedChoices): void {
  element.addEventListener("change", ({ target }) => {
    if (!(target instanceof Element && target.matches(STAT_INCREASE))) return;
    const picked = [...element.querySelectorAll<HTMLInputElement>(`${STAT_INCREASE}:checked`)];
    comingStats.set(hero, new Set(picked.map(({ value }) => value)));
    void features.levelUp.attempt(() => choices.refresh());
  });
}

async function replaceSkillStep(dialog: GenericDialog, run: Run): Promise<void> {
  const step = features.levelUp.anchor(dialog.element, `${SKILL_TABLE} ${ADD_POINT}`)?.closest("section");
  if (!step) return;
  const { section, container } = tierStep(t("nimbleFlow.safeRest"));
  step.after(section);
  conceal(step);
  try {
    run.choices = await embedTiers(dialog, container, run.hero, levelOf(run.hero) + 1);
  } catch (error) {
    section.remove();
    conceal(step, false);
    throw error;
  }
  if (!dialog.rendered) return run.choices.destroy();
  keepPointPlaced(dialog, step);
  followStatIncrease(dialog, run.hero, run.choices);
}

async function takeOver(dialog: GenericDialog): Promise<void> {
  const run = opening.get(dialog);
  if (!run) return;
  opening.delete(dialog);
  // What the dialog shows was prepared for tiers, so the level-up has to be begun again.
  whenSwitchedOff(dialog, () => {
    notify("warn", text("nimbleFlow.switchedOff", { name: run.hero.name }));
    return dialog.close();
  });
  const faces = explainFixedHp(dialog);
  const submit = dialog.submit.bind(dialog);
  dialog.submit = async (result) => {
    if (!(await mayGoOn(run.choices)) || !dialog.rendered) return;
    comingStats.delete(run.hero);
    if (faces && result.takeAverageHp) run.endFixedHp ??= grantFixedHp(run.hero, faces);
    return submit(run.choices ? { ...result, skillPointChanges: {} } : result);
  };
  if (run.usesTiers) await replaceSkillStep(dialog, run);
}

/** Runs the system's own level-up with tier choices in place of its skill point, and saves them once the level is real. */
export async function levelUp(hero: Hero, runSystems: () => Promise<unknown>): Promise<unknown> {
  // A second click only brings the open dialog forward.
  if (levelling.has(hero)) return runSystems();
  const run: Run = { hero, usesTiers: !!activeTiers(hero) };
  const from = levelOf(hero);
  levelling.add(hero);
  waiting.set(hero, run);
  try {
    const result = await runSystems();
    if (levelOf(hero) > from) await (run.choices ? saveOrAskAgain(run.choices, hero) : levelChanged(hero, from));
    return result;
  } finally {
    waiting.delete(hero);
    comingStats.delete(hero);
    run.endFixedHp?.();
    run.choices?.destroy();
    levelling.delete(hero);
  }
}

features.levelUp.before("foundry.applications.api.ApplicationV2.prototype.render", meetDialog);
features.levelUp.on("renderGenericDialog", takeOver);
