import { rulesSummary } from "../actions/rules-summary";
import { config } from "../foundry/config";
import { inForce, runnableVariants } from "../hosts/running";
import { ModuleWindow, parts, type Command, type Opening } from "./window";

export default class TableRulesWindow extends ModuleWindow {
  static override PARTS = parts("table-rules", "rules-summary");

  protected override readonly commands: Record<string, Command> = { dismiss: () => this.close() };

  constructor(opening: Opening) {
    super(opening, { width: 420 });
  }

  protected view(): object {
    return rulesSummary(config(), runnableVariants().filter(inForce));
  }
}
