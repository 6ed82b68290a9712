import {
  ActorSheetV2,
  type ApplicationOptions,
  ChatMessage,
  game,
  HandlebarsApplicationMixin,
  registerTemplate,
  Roll,
} from "../../core";
import type { Actor5e } from "./actor";
import { AdvancementManager } from "./advancement-manager";
import "./sheet.css";
import sheetTemplate from "./sheet.hbs?raw";

const TEMPLATE = "systems/dnd5e/sheet.hbs";
registerTemplate(TEMPLATE, sheetTemplate);

function changeLevel(actor: Actor5e, classId: string, levels: number): unknown {
  const item = actor.items.get(classId);
  const manager = AdvancementManager.forLevelChange(actor, classId, levels - (item?.system.levels ?? levels));
  const guided = manager.steps.length > 0 && !game.settings.get("dnd5e", "disableAdvancements");
  return guided ? manager.render(true) : item?.update({ "system.levels": levels });
}

export class BaseActorSheet extends HandlebarsApplicationMixin(ActorSheetV2<Actor5e>) {
  static override DEFAULT_OPTIONS = {
    classes: ["dnd5e2", "actor"],
    position: { width: 520 },
    form: { submitOnChange: true },
    actions: {
      longRest(this: BaseActorSheet) {
        return this.actor.longRest();
      },
      shortRest(this: BaseActorSheet) {
        return this.actor.shortRest();
      },
      rollAbility(this: BaseActorSheet, _event: Event, { dataset: { ability } }: HTMLElement) {
        const { actor } = this;
        return new Roll(`1d20 + @abilities.${ability}.mod`, actor.getRollData()).toMessage({
          speaker: ChatMessage.getSpeaker({ actor }),
        });
      },
    },
  };

  static override PARTS = { sheet: { template: TEMPLATE, scrollable: [""] } };

  override async _prepareContext(): Promise<object> {
    const { _source: source, system, type, classes, items } = this.actor;
    return {
      source,
      system,
      classes,
      character: type === "character",
      items: items.filter((item) => item.type !== "class"),
    };
  }

  override _onChangeForm(config: ApplicationOptions["form"], event: Event): void {
    const { dataset, valueAsNumber } = event.target as HTMLInputElement;
    if (!dataset.classId) super._onChangeForm(config, event);
    else if (Number.isInteger(valueAsNumber)) changeLevel(this.actor, dataset.classId, valueAsNumber);
  }
}

export class CharacterActorSheet extends BaseActorSheet {}
