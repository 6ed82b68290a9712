import {
  classListings,
  findClass,
  graduate,
  graduationSkills,
  takeFirstClass,
} from "../../actions/level-zero/graduate";
import { config } from "../../foundry/config";
import { t } from "../../foundry/i18n";
import { earlierBuild, unspentXp } from "../../hosts/pf2e/level-zero/graduate";
import { attributeLabel } from "../../hosts/pf2e/labels";
import { skillLabel } from "../../hosts/pf2e/level-zero/labels";
import { isGraduating, nextStep } from "../../hosts/pf2e/level-zero/party";
import type { LevelZeroActor } from "../../hosts/pf2e/level-zero/training";
import { inForce } from "../../hosts/running";
import { ModuleWindow, parts, type Command, type Control, type Opening } from "../window";

/** The class comes first, since the system's own prompts for it decide which skills are left. */
export default class LevelZeroGraduation extends ModuleWindow {
  static override PARTS = parts("level-zero-graduation");

  readonly #actor: LevelZeroActor;
  #class: string | undefined;
  #attribute: string | undefined;
  /** The skills on show as picked. They follow the defaults until the player changes one. */
  #skills: string[] = [];
  #edited = false;

  constructor(opening: Opening) {
    super(opening, { width: 520 });
    this.#actor = opening.actor as LevelZeroActor;
  }

  protected override commands: Record<string, Command> = {
    attribute: ({ value }) => (this.#attribute = value),
    takeClass: () => takeFirstClass(this.#actor, this.#class ?? "", this.#attribute),
    finish: async () => {
      await graduate(this.#actor, this.#skills);
      await this.close();
    },
  };

  protected override changed({ name, value }: Control): void {
    if (name === "class") this.#class = value;
    else {
      this.#edited = true;
      this.#skills = this.#skills.includes(value)
        ? this.#skills.filter((skill) => skill !== value)
        : [...this.#skills, value];
    }
  }

  protected async view(): Promise<object> {
    const actor = this.#actor;
    const step = nextStep(actor);
    if (!inForce("levelZero")) return { empty: t("levelZero.off") };
    if (step?.next === "apprentice") return { empty: t("levelZero.notNext.apprentice", { name: actor.name }) };
    if (step && actor.class) return { empty: t("levelZero.notes.hasClass", { name: actor.class.name }) };
    if (!step && !isGraduating(actor)) return { empty: t("levelZero.graduation.notDue", { name: actor.name }) };
    return actor.class ? this.#skillsView() : this.#classView();
  }

  async #classView(): Promise<object> {
    const classes = await classListings();
    const apprenticed = earlierBuild(this.#actor)?.apprentice?.name;
    const expected = apprenticed ? findClass(classes, apprenticed) : undefined;
    this.#class ??= expected?.uuid;
    const chosen = classes.find(({ uuid }) => uuid === this.#class);
    const attributes = chosen?.system.keyAbility.value ?? [];
    if (!attributes.includes(this.#attribute ?? ""))
      this.#attribute = attributes.length === 1 ? attributes[0] : undefined;

    const step = nextStep(this.#actor);
    const obstacles = [
      step && !step.earned && !game.user.isGM && t("levelZero.notEarned", { xp: config().levelZero.xpPerStage }),
      classes.length === 0 && t("levelZero.noOffers"),
      !chosen && t("levelZero.graduation.needsClass"),
      attributes.length > 0 && !this.#attribute && t("levelZero.graduation.needsAttribute"),
    ];
    const warnings = [
      apprenticed && !expected && t("levelZero.missingItem", { name: apprenticed }),
      expected && chosen && chosen !== expected && t("levelZero.graduation.otherClass", { apprenticed: expected.name }),
    ];
    return {
      classStep: true,
      classes: classes.map(({ uuid, name }) => ({ uuid, name, selected: uuid === this.#class })),
      attributes: attributes.map((value) => ({
        value,
        label: attributeLabel(value),
        pressed: value === this.#attribute,
      })),
      gains:
        chosen &&
        t("levelZero.graduation.gains", {
          hp: chosen.system.hp,
          xp: step?.xp ?? this.#actor.system.details.xp.value - unspentXp(this.#actor),
        }),
      warning: warnings.find(Boolean),
      obstacle: obstacles.find(Boolean),
    };
  }

  #skillsView(): object {
    const { allowance, open, defaults } = graduationSkills(this.#actor);
    this.#skills = (this.#edited ? this.#skills : defaults).filter((skill) => open.includes(skill));
    const count = this.#skills.length;
    return {
      heading: t("levelZero.graduation.skills", { name: this.#actor.class?.name ?? "", count, allowance }),
      skills: open.map((value) => ({
        value,
        label: skillLabel(value, this.#actor),
        checked: this.#skills.includes(value),
        earlier: defaults.includes(value),
      })),
      obstacle:
        count !== allowance &&
        t(`levelZero.graduation.${count > allowance ? "tooMany" : "tooFew"}`, { count, allowance }),
    };
  }
}
