import { registerSheet, registerTemplate } from "../../../core";
import type { ItemPF2e } from "../items/base";
import actions from "./actions.hbs?raw";
import { CharacterSheetPF2e } from "./character";
import character from "./character.hbs?raw";
import { BROWSER_TEMPLATE } from "./compendium-browser";
import { ITEM_TEMPLATE, ItemSheetPF2e } from "./item";
import items from "./items.hbs?raw";
import rows from "./rows.hbs?raw";
import "./sheets.css";
import statBlock from "./stat-block.hbs?raw";
import {
  FamiliarSheetPF2e,
  HazardSheetPF2e,
  LootSheetPF2e,
  NPCSheetPF2e,
  PartySheetPF2e,
  VehicleSheetPF2e,
} from "./stat-blocks";
import { TREAT_WOUNDS_TEMPLATE } from "./treat-wounds";

const TEMPLATES = {
  actions,
  character,
  items,
  rows,
  browser: BROWSER_TEMPLATE,
  item: ITEM_TEMPLATE,
  limited: "<form><h2>{{document.name}}</h2></form>",
  "stat-block": statBlock,
  "treat-wounds": TREAT_WOUNDS_TEMPLATE,
};

const SHEETS = {
  character: CharacterSheetPF2e,
  familiar: FamiliarSheetPF2e,
  hazard: HazardSheetPF2e,
  loot: LootSheetPF2e,
  npc: NPCSheetPF2e,
  party: PartySheetPF2e,
  vehicle: VehicleSheetPF2e,
};

export function registerSheets(): void {
  for (const [name, source] of Object.entries(TEMPLATES)) registerTemplate(`pf2e-${name}`, source);
  for (const [type, Sheet] of Object.entries(SHEETS))
    registerSheet("Actor", (actor: never) => new Sheet(actor), [type]);
  registerSheet("Item", (item: ItemPF2e) => new ItemSheetPF2e(item));
}
