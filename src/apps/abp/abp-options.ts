import { setAbpOptOut, setApex } from "../../actions/abp";
import { attributeLabel } from "../../hosts/pf2e/labels";
import { storedApex, type Pc } from "../../hosts/pf2e/abp/progression";
import { systemFlags } from "../../hosts/pf2e/access";
import { ATTRIBUTES } from "../../rules/pf2e/abp/rules";
import { APEX_LEVEL } from "../../rules/pf2e/abp/table";
import { ModuleWindow, parts, type Command, type Control, type Opening } from "../window";

/** What only the GM may change on a character. */
export default class AbpOptions extends ModuleWindow {
  static override PARTS = parts("abp-options");

  readonly #actor: Pc;

  protected override readonly commands: Record<string, Command> = {
    apex: ({ attribute = "" }) => setApex(this.#actor, attribute),
  };

  constructor(opening: Opening) {
    super(opening, { width: 560 });
    this.#actor = opening.actor as Pc;
  }

  protected override changed(control: Control): Promise<void> {
    return setAbpOptOut(this.#actor, "checked" in control && control.checked);
  }

  protected view(): object {
    const actor = this.#actor;
    return {
      optedOut: !!systemFlags(actor).disableABP,
      apexLevel: APEX_LEVEL,
      attributes:
        actor.level >= APEX_LEVEL &&
        ATTRIBUTES.map((key) => ({ key, label: attributeLabel(key), chosen: key === storedApex(actor) })),
    };
  }
}
