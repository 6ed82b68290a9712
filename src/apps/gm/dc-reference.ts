import { checkNames, postCheck } from "../../actions/gm/dc";
import { config } from "../../foundry/config";
import { t } from "../../foundry/i18n";
import { xpRules } from "../../hosts/pf2e/gm/host";
import { levelLabel } from "../../hosts/pf2e/gm/labels";
import { partyCharacters, partyLevelOf } from "../../hosts/pf2e/gm/party";
import { inForce } from "../../hosts/running";
import { signed } from "../../rules/numbers";
import {
  DC_LEVELS,
  DIFFICULTIES,
  RARITIES,
  SPELL_RANKS,
  taskDc,
  type Difficulty,
  type Rarity,
  type Task,
} from "../../rules/pf2e/gm/dc";
import { RANKS } from "../../rules/pf2e/ranks";
import { refuse, text } from "../../rules/text";
import { parts, type Command, type Control, type Opening } from "../window";
import { GmTool } from "./tool";

const LORE = "lore";

function adjustmentOptions(prefix: string, table: Record<string, number>): Record<string, string> {
  const label = (key: string, change: number): string =>
    t("gm.dc.adjusted", { name: t(`gm.dc.${prefix}.${key}`), change: signed(change) });
  return Object.fromEntries(Object.entries(table).map(([key, change]) => [key, label(key, change)]));
}

function treatWoundsLine(): string {
  const noLevel = inForce("noLevel") && config().noLevel.treatWounds === "noLevel";
  return t("gm.dc.treatWounds", { dcs: RANKS.slice(1).map((rank) => String(taskDc({ rank }, noLevel))) });
}

export default class DcReference extends GmTool {
  static override PARTS = parts("dc-reference", "gm-footer");

  readonly #form = {
    check: "perception",
    lore: "",
    difficulty: "normal" as Difficulty,
    rarity: "common" as Rarity,
    showDC: false,
    secret: false,
  };

  constructor(opening: Opening) {
    super(opening, { width: 620 });
  }

  protected override readonly commands: Record<string, Command> = {
    post: ({ task = "{}" }) => {
      const { check, lore, ...options } = this.#form;
      const subject = lore.trim();
      if (check === LORE && !subject) refuse("gm.blank", { field: text("gm.dc.loreName") });
      const named = /\blore\b/i.test(subject) ? subject : `${subject} ${LORE}`;
      return postCheck({ ...(JSON.parse(task) as Task), ...options, check: check === LORE ? named : check });
    },
  };

  protected override changed(control: Control): void {
    Object.assign(this.#form, {
      [control.name]: control.type === "checkbox" ? control.matches(":checked") : control.value,
    });
  }

  protected view(): object {
    const { noLevel } = xpRules();
    const { difficulty, rarity, check } = this.#form;
    const partyLevel = partyLevelOf(partyCharacters());
    const cell = (basis: Task, label: string): object => {
      const task = { ...basis, difficulty, rarity };
      const dc = taskDc(task, noLevel);
      const standard = taskDc(task, false);
      const isParty = basis.level !== undefined && basis.level === partyLevel;
      return {
        label,
        dc,
        isParty,
        task: JSON.stringify(basis),
        standard: standard !== dc && t("gm.dc.standard", { dc: standard }),
      };
    };

    return {
      ...this.#form,
      isLore: check === LORE,
      checks: { ...checkNames(), [LORE]: t("gm.dc.lore") },
      difficulties: adjustmentOptions("difficulties", DIFFICULTIES),
      rarities: adjustmentOptions("rarities", RARITIES),
      table: t(`gm.table.${noLevel ? "noLevel" : "standard"}`),
      sections: [
        {
          name: "simple",
          hint: treatWoundsLine(),
          cells: RANKS.map((rank) => cell({ rank }, t(`ranks.${rank}`))),
        },
        { name: "byLevel", cells: DC_LEVELS.map((level) => cell({ level }, levelLabel(level))) },
        {
          name: "bySpellRank",
          cells: SPELL_RANKS.map((value) => cell({ spellRank: value }, t("gm.dc.rank", { value }))),
        },
      ].map((section) => ({ ...section, title: t(`gm.dc.${section.name}`) })),
      tools: this.otherTools,
    };
  }
}
