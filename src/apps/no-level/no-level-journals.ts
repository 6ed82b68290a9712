import { setJournalLevel } from "../../actions/no-level/journals";
import { counted } from "../../foundry/i18n";
import { inSlices } from "../../foundry/slices";
import {
  containerOf,
  isProse,
  journalEntries,
  journalFlag,
  levelOf,
  numbersOn,
  type JournalPlace,
  type Page,
} from "../../hosts/pf2e/no-level/journals";
import type { Control, Opening } from "../window";
import { directoryParts, DirectoryWindow, type Row } from "./directory";

type Tally = Record<"converted" | "unknown" | "prose", number>;

const ICONS: Record<string, string> = {
  Folder: "fa-folder",
  JournalEntry: "fa-book",
  JournalEntryPage: "fa-file-lines",
};
const TONES: Record<keyof Tally, string> = {
  converted: "good",
  unknown: "warning",
  prose: "",
};

/** What a level field holds: nothing, a number, or text for the action to refuse by name. */
export function typedLevel({ value }: Control): unknown {
  const typed = value.trim().replace("−", "-");
  return typed === "" ? null : Number.isNaN(Number(typed)) ? typed : Number(typed);
}

/** Gives levels to journal folders, entries and pages, and shows which DCs still have none. */
export default class NoLevelJournals extends DirectoryWindow<JournalPlace> {
  static override PARTS = directoryParts("no-level-journals");

  /** Kept between drawings, so that a search does not read every page again. */
  #tallies: Map<JournalPlace, Tally> | undefined;

  constructor(opening: Opening) {
    super(opening, 680);
  }

  protected override opened(): void {
    super.opened();
    this.followAll(["Folder", "JournalEntry", "JournalEntryPage"], () => (this.#tallies = undefined));
  }

  protected override changed(control: Control): unknown {
    const row = this.rowFor(control.dataset.uuid);
    return row && setJournalLevel(row.document, typedLevel(control));
  }

  async #count(): Promise<Map<JournalPlace, Tally>> {
    const tallies = (this.#tallies = new Map<JournalPlace, Tally>());
    const add = (place: JournalPlace | null, kind: keyof Tally): void => {
      if (!place) return;
      const tally = tallies.get(place) ?? { converted: 0, unknown: 0, prose: 0 };
      tally[kind]++;
      tallies.set(place, tally);
      add(containerOf(place), kind);
    };
    await inSlices(
      journalEntries().flatMap(({ pages }) => pages.contents),
      (page: Page) => {
        for (const number of numbersOn(page))
          add(page, isProse(number) ? "prose" : number.isUnknown ? "unknown" : "converted");
      },
    );
    // Laying out the tree is a task of its own, apart from the last slice of reading.
    await new Promise((resolve) => setTimeout(resolve));
    return tallies;
  }

  protected async view(): Promise<object> {
    const tallies = this.#tallies ?? (await this.#count());
    const present = ({ document, depth }: Row<JournalPlace>): object => ({
      uuid: document.uuid,
      name: document.name,
      depth,
      icon: ICONS[document.documentName],
      isEntry: document.documentName === "JournalEntry",
      level: journalFlag(document).level,
      inherited: levelOf(containerOf(document))?.level,
      tags: Object.entries(tallies.get(document) ?? {})
        .filter(([, count]) => count > 0)
        .map(([kind, count]) => ({
          tone: TONES[kind as keyof Tally],
          label: counted(`noLevel.journals.${kind}`, count),
        })),
    });
    return this.layOut([...tallies.keys()], containerOf, present);
  }
}
