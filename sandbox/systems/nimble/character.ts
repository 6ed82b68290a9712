import { ChatMessage, type Data, type Document, game, Hooks, Roll } from "../../core";
import { PreparedCharacter } from "./actor";
import { labelOf, SKILL_KEYS, type SkillKey } from "./config";
import { CheckRollDialog, GenericDialog, openDialog } from "./dialogs";
import { button, el } from "./dom";
import { LevelUpForm, type LevelUpResult } from "./level-up-form";
import { gainLevel, loseLevel, resetIfHistoryIsShort } from "./levelling";
import { getRollFormula, type RollAnswer } from "./rolls";

export interface RollOptions {
  skipRollDialog?: boolean;
  rollMode?: number;
  rollModeModifier?: number;
  situationalMods?: string;
  visibilityMode?: string;
}

const TOP_LEVEL = 20;

/** The system speaks in Foundry 13's names for roll modes on both generations. */
function post(data: Data, mode = "publicroll"): Promise<Document | undefined> {
  if (ChatMessage.applyMode) ChatMessage.applyMode(data, mode.replace(/roll$/, ""));
  else ChatMessage.applyRollMode(data, mode);
  return ChatMessage.create(data);
}

export class NimbleCharacter extends PreparedCharacter {
  async rollSkillCheckToChat(skillKey: SkillKey, options: RollOptions = {}): Promise<Document | null> {
    const { roll, rollData } = await this.rollSkillCheck(skillKey, options);
    if (!roll) return null;
    const data = await this.prepareSkillCheckChatCardData(skillKey, roll, { ...options, rollMode: rollData.rollMode });
    return (await post(data, rollData.visibilityMode)) ?? null;
  }

  async rollSkillCheck(
    skillKey: SkillKey,
    options: RollOptions = {},
  ): Promise<{ roll: Roll; rollData: RollAnswer } | { roll: null; rollData: null }> {
    // A rollMode of 0 overrides nothing.
    const rollMode = options.rollMode || this.system.skills[skillKey].defaultRollMode + (options.rollModeModifier ?? 0);
    const rollData = options.skipRollDialog
      ? this.getDefaultSkillCheckData(skillKey, rollMode, options)
      : await this.showCheckRollDialog("skillCheck", { ...options, skillKey, rollMode });
    if (!rollData) return { roll: null, rollData: null };
    const roll = await new Roll(rollData.rollFormula, { ...this.getRollData(), respondentId: this.uuid }).evaluate();
    return { roll, rollData };
  }

  /** Forwards fixed fields only, so a module's own option is lost when the dialog is skipped. */
  getDefaultSkillCheckData(skillKey: SkillKey, rollMode: number, options: RollOptions = {}): RollAnswer {
    const { situationalMods, visibilityMode } = options;
    const rollFormula = getRollFormula(this, { type: "skillCheck", skillKey, rollMode, situationalMods });
    return { rollFormula, rollMode, visibilityMode };
  }

  async showCheckRollDialog(
    type: "skillCheck",
    data: RollOptions & { skillKey: SkillKey; rollMode: number },
  ): Promise<RollAnswer | null> {
    const title = `${this.name}: ${labelOf(data.skillKey)} Check`;
    const dialog = new CheckRollDialog(this, title, { ...data, type });
    await dialog.render(true);
    return dialog.promise;
  }

  /** The message names neither a speaker nor the actor's id. */
  async prepareSkillCheckChatCardData(skillKey: SkillKey, roll: Roll, { rollMode }: RollOptions = {}): Promise<Data> {
    const system = { actorName: this.name, actorType: this.type, rollMode, skillKey };
    return { type: "skillCheck", flavor: `${labelOf(skillKey)} Check`, rolls: [roll.toJSON()], system };
  }

  getLevelUpDialogId(): string {
    return `${this.id}-level-up`;
  }

  /** Resolves to nothing, whether the level was gained, the dialog was closed or it was open already. */
  async triggerLevelUp(): Promise<void> {
    if (await resetIfHistoryIsShort(this)) return;
    const level = Object.values(this.classes)[0]?.system.classLevel ?? TOP_LEVEL;
    if (level >= TOP_LEVEL || openDialog(this.getLevelUpDialogId())) return;
    const result = await this.#ask<LevelUpResult>(
      `Level Up (${level} → ${level + 1})`,
      this.getLevelUpDialogId(),
      (hero, dialog) => new LevelUpForm(hero, (answer) => dialog.submit(answer)).nodes,
    );
    if (!result) return;
    await gainLevel(this, result);
    this.sheet?.render(true);
  }

  async triggerLevelDown(): Promise<void> {
    if ((await resetIfHistoryIsShort(this)) || this.system.levelUpHistory.length === 0) return;
    if (await this.#confirm("Revert Level Up", `${this.id}-level-down`)) await this.revertLastLevelUp();
  }

  revertLastLevelUp(): Promise<void> {
    return loseLevel(this);
  }

  outputLevelUpSummary(data: { currentClassLevel: number; takeAverageHp: boolean }, roll: Roll): Promise<unknown> {
    return post({ type: "levelUpSummary", rolls: [roll.toJSON()], system: { actorName: this.name, ...data } });
  }

  /** Its table has the same class as the one in the level-up dialog. */
  async configureSkills(): Promise<void> {
    await this.#ask("Configure Skills", `${this.id}-skills`, ({ system }) => {
      const row = (key: SkillKey) =>
        el("tr", {}, el("th", {}, labelOf(key)), el("td", {}, `${system.skills[key].points}`));
      return [el("section", {}, el("table.nimble-skill-config-table", {}, ...SKILL_KEYS.map(row)))];
    });
  }

  async triggerRest({ restType = "field", skipChatCard = false } = {}): Promise<void> {
    const title = `${labelOf(restType)} Rest`;
    if (!skipChatCard && !(await this.#confirm(title, `${restType}-rest-${this.uuid}`))) return;
    if (restType === "safe") await this.update({ "system.attributes.hp.value": this.system.attributes.hp.max });
    Hooks.callAll(`${game.system.id}.restCompleted`, this, { restType });
    Hooks.callAll(`${game.system.id}.rest`, { actor: this, restType });
  }

  #confirm(title: string, uniqueId: string): Promise<boolean | null> {
    return this.#ask<boolean>(title, uniqueId, (_hero, dialog) => [
      el(
        "footer.nimble-sheet__footer",
        {},
        button(title, () => dialog.submit(true)),
      ),
    ]);
  }

  async #ask<Answer>(
    title: string,
    uniqueId: string,
    form: GenericDialog<Answer>["component"],
  ): Promise<Answer | null> {
    const dialog = new GenericDialog(`${this.name}: ${title}`, form, { document: this }, { uniqueId });
    await dialog.render(true);
    return dialog.promise;
  }
}
