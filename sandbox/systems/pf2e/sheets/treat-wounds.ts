import { Application, type OptionsV1 } from "../../../core";
import type { ActorPF2e } from "../actors/base";
import { rollTreatWounds } from "../chat/actions";

export const TREAT_WOUNDS_TEMPLATE = `<div class="dialog-content"><form>
  <div class="form-group"><label for="dc-type-{{id}}">Medicine DC</label>
    <select id="dc-type-{{id}}" name="dc-type">
      <option value="1">Trained DC 15</option>
      <option value="2">Expert DC 20, +10 Healing</option>
      <option value="3">Master DC 30, +30 Healing</option>
      <option value="4">Legendary DC 40, +50 Healing</option>
    </select></div>
  <div class="form-group"><label for="modifier-{{id}}">DC Modifier</label><input id="modifier-{{id}}" type="number"></div>
</form></div>
<div class="dialog-buttons"><button type="button" class="dialog-button" data-button="yes">Treat Wounds</button></div>`;

/** The real macro uses Foundry's plain V1 dialog, so its hook is `renderDialog`. */
class Dialog extends Application {
  static override get defaultOptions(): OptionsV1 {
    return {
      ...super.defaultOptions,
      title: "Treat Wounds",
      classes: ["dialog"],
      template: "pf2e-treat-wounds",
      width: 400,
    };
  }

  constructor(private readonly healer: ActorPF2e) {
    super();
  }

  override getData(): object {
    return { id: this.appId };
  }

  override activateListeners(html: JQuery): void {
    const numberIn = (field: string): number => Number(html.find(`#${field}-${this.appId}`).val()) || 0;
    html.find("[data-button=yes]").on("click", () => {
      void rollTreatWounds(this.healer, numberIn("dc-type"), numberIn("modifier"));
      void this.close();
    });
  }
}

export async function treatWounds({ actors }: { actors: ActorPF2e | ActorPF2e[] }): Promise<void> {
  const [healer] = [actors].flat();
  if (healer) new Dialog(healer).render(true);
}
