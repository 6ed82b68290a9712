import { configure } from "../../actions/configure";
import { config } from "../../foundry/config";
import { t } from "../../foundry/i18n";
import { loadLibrary } from "../../hosts/pf2e/free-archetype/library";
import type { Archetype } from "../../rules/pf2e/free-archetype/catalogue";
import type { FreeArchetypeConfig } from "../../rules/pf2e/free-archetype/settings";
import { parts, type Command, type Opening } from "../window";
import { SearchableWindow } from "./searchable";

export default class ArchetypePicker extends SearchableWindow {
  static override PARTS = parts("archetype-picker", "archetype-picker-results");

  protected readonly resultsTemplate = "archetype-picker-results";

  #archetypes: Archetype[] = [];
  /** Names, which the players' summary can show as they are. */
  #chosen: Set<string> | undefined;

  protected override readonly commands: Record<string, Command> = {
    toggle: ({ name = "" }) => this.#chosen?.delete(name) || this.#chosen?.add(name),
    clear: () => this.#chosen?.clear(),
    save: async () => {
      await configure({ freeArchetype: { scope: this.#scope, archetypes: [...(this.#chosen ?? [])] } });
      await this.close();
    },
  };

  constructor(opening: Opening) {
    super(opening, { width: 680, height: 600 });
  }

  get #scope(): FreeArchetypeConfig["scope"] {
    return (["any", "single"] as const)[this.#chosen?.size ?? 0] ?? "list";
  }

  protected results(): object {
    const shown = this.#archetypes.filter(({ name, multiclass }) =>
      this.matches(name, multiclass ? t("freeArchetype.picker.multiclass") : ""),
    );
    return { archetypes: shown.map((archetype) => ({ ...archetype, chosen: !!this.#chosen?.has(archetype.name) })) };
  }

  protected async view(): Promise<object> {
    const { catalogue } = await loadLibrary();
    this.#archetypes = catalogue.archetypes.sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
    this.#chosen ??= new Set(config().freeArchetype.archetypes.map((name) => catalogue.archetype(name)?.name ?? name));
    const status = t(`freeArchetype.picker.${this.#scope}`, { count: this.#chosen.size });
    return { ...this.results(), search: this.search, chosen: [...this.#chosen], status };
  }
}
