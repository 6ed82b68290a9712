import { Application, game, type OptionsV1 } from "../../../core";
import { ItemPF2e } from "../items/base";
import { FeatPF2e } from "../items/origins";

const MOST_ROWS = 100;

export const BROWSER_TEMPLATE = `<section class="sheet-content"><ul class="items">
  {{#each items}}<li class="item" data-entry-uuid="{{uuid}}" draggable="true">
    <span class="name">{{name}}</span><span class="note">{{type}} {{system.level.value}}</span>
    {{#if ../canPick}}<button type="button" aria-label="Take {{name}}">Take</button>{{/if}}
  </li>{{/each}}</ul></section>`;

interface FeatFilter {
  search: { text: string };
  level: { min: number; max: number; from: number; to: number; changed: boolean; isExpanded: boolean };
  traits: {
    conjunction: "and" | "or";
    options: { value: string; label: string }[];
    selected: { value: string; not?: boolean }[];
  };
  checkboxes: { category: { isExpanded: boolean; options: Record<string, { selected: boolean }>; selected: string[] } };
}

function passes(item: ItemPF2e, { search, level, traits, checkboxes: { category } }: FeatFilter): boolean {
  if (!(item instanceof FeatPF2e) || item.level < level.from || item.level > level.to) return false;
  const hits = traits.selected.map(({ value, not = false }) => item.traits.has(value) !== not);
  return (
    item.name.toLowerCase().includes(search.text.toLowerCase()) &&
    (category.selected.length === 0 || category.selected.includes(item.category)) &&
    (traits.conjunction === "or" ? hits.length === 0 || hits.includes(true) : !hits.includes(false))
  );
}

async function emptyFeatFilter(): Promise<FeatFilter> {
  const categories = ["ancestry", "class", "general", "skill"].map((name) => [name, { selected: false }]);
  const options = ["archetype", "dedication", "multiclass"].map((value) => ({ value, label: value }));
  return {
    search: { text: "" },
    level: { min: 0, max: 20, from: 0, to: 20, changed: false, isExpanded: false },
    traits: { conjunction: "and", options, selected: [] },
    checkboxes: { category: { isExpanded: false, options: Object.fromEntries(categories), selected: [] } },
  };
}

/** A list of what the packs hold, to drag onto a sheet. Of the real browser's tabs, only that for feats has a filter. */
class CompendiumBrowser extends Application {
  static override get defaultOptions(): OptionsV1 {
    return {
      ...super.defaultOptions,
      title: "Compendium Browser",
      classes: ["pf2e", "compendium-browser"],
      template: "pf2e-browser",
      width: 380,
      height: 520,
    };
  }

  readonly tabs = {
    feat: {
      getFilterData: emptyFeatFilter,
      open: (options?: { filter?: FeatFilter }) => this.openTab("feat", options),
    },
  };
  #shows: (item: ItemPF2e) => boolean = () => true;
  #onPick: ((item: ItemPF2e) => unknown) | null = null;
  #items: ItemPF2e[] = [];

  async openTab(tab: string, { filter }: { filter?: FeatFilter } = {}): Promise<void> {
    this.#shows = (item) => (filter ? passes(item, filter) : item.isOfType(tab === "equipment" ? "physical" : tab));
    this.#onPick = null;
    await this._render(true);
  }

  /** For the table's own sheets, so that an item can be added without dragging. */
  pick(types: string[] | null, onPick: (item: ItemPF2e) => unknown): void {
    this.#shows = (item) => (types ? item.isOfType(...types) : item.type !== "feat");
    this.#onPick = onPick;
    this.render(true);
  }

  override async getData(): Promise<object> {
    const all = await Promise.all(game.packs.map((pack) => pack.getDocuments()));
    this.#items = all
      .flat()
      .filter((item) => item instanceof ItemPF2e)
      .filter(this.#shows)
      .slice(0, MOST_ROWS);
    return { items: this.#items, canPick: this.#onPick !== null };
  }

  override activateListeners(html: JQuery): void {
    html.find("li").each((index, row) => {
      const item = this.#items[index];
      if (!item) return;
      row.addEventListener("dragstart", ({ dataTransfer }) =>
        dataTransfer?.setData("text/plain", JSON.stringify(item.toDragData())),
      );
      row.querySelector("button")?.addEventListener("click", () => {
        this.#onPick?.(item);
        void this.close();
      });
    });
  }
}

export const compendiumBrowser = new CompendiumBrowser();
