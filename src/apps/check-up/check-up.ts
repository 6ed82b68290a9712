import { gatherFindings } from "../../actions/check-up";
import { prepareToDisable } from "../../actions/configure";
import { counted, say, t } from "../../foundry/i18n";
import type { Finding } from "../../hosts/host";
import { ModuleWindow, parts, type Command, type Opening } from "../window";
import { disablingView } from "./disabling";

const PAGE = 100;
const ICONS = { error: "circle-xmark", warning: "triangle-exclamation", info: "circle-info" };

export default class CheckUpWindow extends ModuleWindow {
  static override PARTS = parts("check-up", "disabling");

  /** Kept between drawings: gathering reads the whole world. */
  #findings: readonly Finding[] | undefined;
  #shown = PAGE;

  protected override readonly commands: Record<string, Command> = {
    again: () => this.#gather(),
    more: () => (this.#shown += PAGE),
    fix: async ({ index }) => {
      await this.#findings?.[Number(index)]?.fix?.run();
      await this.#gather();
    },
    prepareToDisable: async () => {
      await prepareToDisable();
      await this.#gather();
    },
  };

  constructor(opening: Opening) {
    super(opening, { width: 720, height: 600 });
  }

  protected async view(): Promise<object> {
    const findings = this.#findings ?? (await this.#gather());
    return {
      counts: Object.keys(ICONS).flatMap((severity) => {
        const { length } = findings.filter((finding) => finding.severity === severity);
        return length > 0 ? { severity, label: counted(`checkUp.count.${severity}`, length) } : [];
      }),
      findings: findings.slice(0, this.#shown).map(({ severity, message, uuid, fix }) => ({
        severity,
        icon: ICONS[severity],
        kind: t(`checkUp.severity.${severity}`),
        message: say(message),
        uuid,
        fix: fix && say(fix.label),
      })),
      hidden: Math.max(0, findings.length - this.#shown),
      disabling: await disablingView(),
    };
  }

  async #gather(): Promise<readonly Finding[]> {
    return (this.#findings = await gatherFindings());
  }
}
