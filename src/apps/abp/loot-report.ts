import { lootReport } from "../../actions/abp";
import { t } from "../../foundry/i18n";
import { ModuleWindow, parts, type Control, type Opening } from "../window";

const amount = (gold: number): string => gold.toLocaleString(game.i18n.lang);

export default class LootReport extends ModuleWindow {
  static override PARTS = parts("loot-report");

  #npcs = false;

  constructor(opening: Opening) {
    super(opening, { width: 680, height: 520 });
  }

  protected override opened(): void {
    for (const hook of ["createItem", "updateItem", "deleteItem"]) this.follow(hook);
  }

  protected override changed(control: Control): void {
    this.#npcs = "checked" in control && control.checked;
  }

  protected async view(): Promise<object> {
    const { holders, value, affected } = await lootReport({ npcs: this.#npcs });
    const gold = (worth: number) => (worth > 0 ? t("abp.loot.gp", { value: amount(worth) }) : "");
    return {
      npcs: this.#npcs,
      value: amount(value),
      affected: affected > 0 && amount(affected),
      holders: holders.map(({ items, ...holder }) => ({
        ...holder,
        items: items.map(({ uuid, name, quantity, redundant, ...worth }) => ({
          uuid,
          name: quantity > 1 ? t("abp.loot.times", { name, quantity }) : name,
          redundant: game.i18n.getListFormatter().format(redundant),
          value: gold(worth.value),
          affected: gold(worth.affected),
        })),
      })),
    };
  }
}
