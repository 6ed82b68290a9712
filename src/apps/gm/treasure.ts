import { logLoot, logTreasure, relogTreasure, trackTreasure, treasure, unlogTreasure } from "../../actions/gm/treasure";
import { t } from "../../foundry/i18n";
import { notify } from "../../foundry/notify";
import { gold } from "../../hosts/pf2e/gm/labels";
import { isPlayerCharacter, partyCharacters } from "../../hosts/pf2e/gm/party";
import { selectedActors } from "../../hosts/pf2e/gm/scene";
import { percentField, treasureLog, type LogEntry } from "../../hosts/pf2e/gm/treasure-log";
import { sum } from "../../rules/numbers";
import { characterLevelField, partySizeField } from "../../rules/pf2e/gm/fields";
import { AWARD, TREASURE_KINDS } from "../../rules/pf2e/gm/treasure";
import { refuse, text } from "../../rules/text";
import { parts, type Command, type Control, type Opening } from "../window";
import { GmTool, numberIn, optionsOf } from "./tool";
import { reportView } from "./treasure-view";

const OVERRIDES = {
  startLevel: { schema: characterLevelField, label: "gm.treasure.startLevel" },
  partySize: { schema: partySizeField, label: "gm.partySize" },
  progress: { schema: percentField, label: "gm.treasure.progress" },
};

export default class TreasureTracker extends GmTool {
  static override PARTS = parts("treasure", "gm-footer");

  /** As typed. It is parsed when it is recorded. */
  #draft = { gp: "", level: "", kind: "currency", note: "" };
  #showAll = false;
  /** Latest first. They are all kept, since a double click removes a second row as it moves up. */
  #removed: LogEntry[] = [];

  constructor(opening: Opening) {
    super(opening, { width: 660, height: 720 });
  }

  protected override readonly commands: Record<string, Command> = {
    record: async () => {
      const field = (name: string) => this.element.querySelector(`[name="${name}"]`) as Control;
      const gp =
        numberIn(field("gp"), AWARD.gp, "gm.treasure.amount") ??
        refuse("gm.blank", { field: text("gm.treasure.amount") });
      const level = numberIn(field("level"), characterLevelField, "gm.partyLevel");
      await logTreasure({ ...this.#draft, gp, level });
      this.#draft = { ...this.#draft, gp: "", level: "", note: "" };
      // A second press may come before the redraw.
      field("gp").value = "";
    },
    fromTokens: () => {
      const selected = selectedActors();
      const carriers = selected.filter((actor) => !isPlayerCharacter(actor));
      if (carriers.length === 0) refuse(selected.length > 0 ? "gm.treasure.onlyParty" : "gm.noTokens");
      return this.dropped(carriers);
    },
    remove: async ({ id = "" }) => {
      const entry = treasureLog().entries.filter((candidate) => candidate.id === id);
      await unlogTreasure(id);
      this.#removed.unshift(...entry);
    },
    putBack: async () => {
      await relogTreasure(this.#removed.slice(0, 1));
      this.#removed.shift();
    },
    showAll: () => (this.#showAll = true),
  };

  protected override async dropped(source: unknown): Promise<void> {
    const entries = await logLoot(source);
    notify("info", text("gm.treasure.logged", { gp: gold(sum(entries.map(({ gp }) => gp))) }));
  }

  protected override async changed(control: Control): Promise<void> {
    const { name, value } = control;
    if (name in this.#draft) Object.assign(this.#draft, { [name]: value });
    else if (name in OVERRIDES) {
      const { schema, label } = OVERRIDES[name as keyof typeof OVERRIDES];
      await trackTreasure({ [name]: numberIn(control, schema, label) ?? null });
    }
  }

  protected view(): object {
    const tools = this.otherTools;
    if (partyCharacters().length === 0) return { tools, missing: t("gm.noParty", { field: text("gm.partyLevel") }) };
    const report = treasure();
    const { unreadable, startLevel, partySize, progress } = treasureLog();
    const [removed] = this.#removed;
    return {
      ...reportView(report, this.#showAll),
      tools,
      unreadable,
      removed: removed && t("gm.treasure.removed", { name: removed.note || gold(removed.gp) }),
      draft: this.#draft,
      partyLevel: report.partyLevel,
      kinds: optionsOf("gm.treasure.kinds", TREASURE_KINDS),
      overrides: { startLevel, partySize, progress: progress?.level === report.partyLevel ? progress.percent : null },
    };
  }
}
