import { ModuleWindow, parts, type Command, type Opening } from "../window";
import { rulesSummary } from "./summary";

export default class TableRulesWindow extends ModuleWindow {
  static override PARTS = parts("table-rules");

  protected override readonly commands: Record<string, Command> = { dismiss: () => this.close() };

  constructor(opening: Opening) {
    // It can open unasked, so it keeps to the side of whatever the player is doing.
    super(opening, { width: 380, left: 16, top: 72 });
  }

  protected view(): object {
    return rulesSummary();
  }
}
