import { keepPrintedNumbers, type Exemptable } from "../../actions/no-level/opt-out";
import { worldActors, isOptedOut } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { exemptionOf, isFlattened, STAT_BLOCKS } from "../../hosts/pf2e/no-level/reduction";
import type { Command, Control, Opening } from "../window";
import { directoryParts, DirectoryWindow, type Row } from "./directory";

interface Listed extends Exemptable {
  readonly folder: Listed | null;
  readonly level?: number;
  readonly armorClass?: { value: number } | null;
}

const isFolder = ({ documentName }: Listed): boolean => documentName === "Folder";

function reasonFixed(document: Listed): string | undefined {
  if (isFlattened(document)) return t("noLevel.actors.flattened");
  const folder = exemptionOf(document.folder) as Listed | undefined;
  return folder && t("noLevel.actors.byFolder", { name: folder.name });
}

function present({ document, depth }: Row<Listed>): object {
  const { uuid, name, level, armorClass } = document;
  const reason = reasonFixed(document);
  const printedAc = foundry.utils.getProperty(document._source, "system.attributes.ac.value") as number | undefined;
  const isKept = !!reason || isOptedOut(document, "noLevel");
  const ac = printedAc ? { printed: printedAc, now: armorClass?.value } : undefined;
  return { uuid, name, depth, level, ac, reason, isKept, isFolder: isFolder(document) };
}

/** Chooses the creatures that keep their printed numbers, such as those already flattened by hand. */
export default class NoLevelActors extends DirectoryWindow<Listed> {
  static override PARTS = directoryParts("no-level-actors");

  protected override readonly commands: Record<string, Command> = {
    keepAll: () => keepPrintedNumbers(this.#found(), true),
    keepNone: () => {
      const found = this.rows.filter(({ isMatch }) => isMatch).map(({ document }) => document);
      return keepPrintedNumbers(found, false);
    },
  };

  constructor(opening: Opening) {
    super(opening, 640);
  }

  #found(): Listed[] {
    return this.rows.map(({ document }) => document).filter((document) => !isFolder(document));
  }

  protected override opened(): void {
    super.opened();
    this.followAll(["Actor", "Folder"]);
  }

  protected override changed(control: Control): unknown {
    const row = this.rowFor(control.dataset.uuid);
    return row && keepPrintedNumbers(row.document, (control as HTMLInputElement).checked);
  }

  protected view(): object {
    const actors = worldActors().filter(({ type }) => STAT_BLOCKS.includes(type)) as unknown as Listed[];
    const tree = this.layOut(actors, ({ folder }) => folder, present);
    return { ...tree, count: this.#found().length };
  }
}
