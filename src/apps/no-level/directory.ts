import { t } from "../../foundry/i18n";
import { templatePath } from "../../foundry/module";
import { inForce } from "../../hosts/running";
import { ModuleWindow, parts, type Opening } from "../window";

/** Enough to scroll through, and few enough to draw at once in a world of thousands. */
const MOST_ROWS = 100;

export interface Listed {
  readonly uuid: string;
  readonly name: string;
}

export interface Row<Document> {
  document: Document;
  depth: number;
  /** The search names it or something around it, and not merely something inside it. */
  isMatch: boolean;
}

export function directoryParts(name: string): Record<string, { template: string }> {
  return { search: { template: templatePath("no-level-search") }, ...parts(name) };
}

/** A searchable tree of folders and what they hold. */
export abstract class DirectoryWindow<Document extends Listed> extends ModuleWindow {
  #search: string;
  protected rows: Row<Document>[] = [];

  constructor(opening: Opening, width: number) {
    super(opening, { width, height: 600 });
    this.#search = searchIn(opening.request);
  }

  override reopened(request: object): void {
    this.#search = searchIn(request);
    const field = this.element?.querySelector<HTMLInputElement>('input[type="search"]');
    if (field) field.value = this.#search;
  }

  protected override opened(): void {
    this.element.addEventListener("input", ({ target }) => {
      if (!(target instanceof HTMLInputElement) || target.type !== "search") return;
      this.#search = target.value;
      void this.refresh();
    });
  }

  /** The search field is drawn once: replacing it would lose what is being typed. */
  protected override _configureRenderOptions(options: { isFirstRender?: boolean; parts?: string[] }): void {
    super._configureRenderOptions(options);
    if (!options.isFirstRender) options.parts = ["main"];
  }

  /** Draws again whenever a document of these kinds changes. */
  protected followAll(documentNames: string[], onChange: () => void = () => undefined): void {
    for (const name of documentNames) {
      for (const verb of ["create", "update", "delete"]) this.follow(verb + name, () => (onChange(), true));
    }
  }

  protected rowFor(uuid: string | undefined): Row<Document> | undefined {
    return this.rows.find(({ document }) => document.uuid === uuid);
  }

  /** Lays out the leaves that the search finds under their containers, and gives the view's common part. */
  protected layOut(
    leaves: readonly Document[],
    containerOf: (document: Document) => Document | null | undefined,
    present: (row: Row<Document>) => object,
  ): object {
    const inside = new Map<Document | null, Set<Document>>();
    const file = (document: Document): void => {
      const container = containerOf(document) ?? null;
      if (container && !inside.has(container)) file(container);
      inside.set(container, (inside.get(container) ?? new Set<Document>()).add(document));
    };
    leaves.forEach(file);

    const wanted = this.#search.trim().toLocaleLowerCase();
    const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
    const rowsIn = (container: Document | null, depth: number, isFound: boolean): Row<Document>[] =>
      [...(inside.get(container) ?? [])]
        .sort((first, second) => +inside.has(second) - +inside.has(first) || compare(first.name, second.name))
        .flatMap((document) => {
          const isMatch = isFound || document.name.toLocaleLowerCase().includes(wanted);
          const below = rowsIn(document, depth + 1, isMatch);
          return isMatch || below.length > 0 ? [{ document, depth, isMatch }, ...below] : [];
        });
    this.rows = rowsIn(null, 0, wanted === "");

    // A long list leaves out leaves before containers, since a container sets everything in it at once.
    const containers = this.rows.filter(({ document }) => inside.has(document));
    const kept = new Set([...new Set([...containers, ...this.rows])].slice(0, MOST_ROWS));
    const count = this.rows.length - kept.size;
    return {
      search: this.#search,
      intro: t(`noLevel.directory.intro.${this.opening.name}`),
      isOff: !inForce("noLevel"),
      rows: this.rows.filter((row) => kept.has(row)).map(present),
      overflow: count > 0 ? t("noLevel.directory.overflow", { count }) : undefined,
    };
  }
}

function searchIn(request: { search?: unknown } | undefined): string {
  return typeof request?.search === "string" ? request.search : "";
}
