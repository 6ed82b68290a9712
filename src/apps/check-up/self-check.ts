import { selfCheck, type SelfCheckResult } from "../../actions/self-check";
import { notify } from "../../foundry/notify";
import { sum } from "../../rules/numbers";
import { text } from "../../rules/text";
import { ModuleWindow, parts, type Command, type Opening } from "../window";

export default class SelfCheckWindow extends ModuleWindow {
  static override PARTS = parts("self-check");

  #result: SelfCheckResult | undefined;

  protected override readonly commands: Record<string, Command> = {
    again: () => (this.#result = undefined),
    copy: async () => {
      await game.clipboard.copyPlainText(this.#result?.report ?? "");
      notify("info", text("selfCheck.copied"));
    },
  };

  constructor(opening: Opening) {
    super(opening, { width: 620, height: 620 });
  }

  protected async view(): Promise<object> {
    this.#result ??= await selfCheck();
    const { ok, report, features } = this.#result;
    return {
      ok,
      report,
      agreed: sum(features.map(({ agreed }) => agreed)),
      features: features.toSorted((a, b) => b.faults.length - a.faults.length),
    };
  }
}
