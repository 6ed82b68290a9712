import { markJournalDc, setJournalLevel } from "../../actions/no-level/journals";
import { t } from "../../foundry/i18n";
import { shown } from "../../hosts/pf2e/no-level/explain";
import {
  containerOf,
  isSameLink,
  journalFlag,
  levelOf,
  numbersOn,
  readingByLevel,
  type LinkKey,
  type Page,
} from "../../hosts/pf2e/no-level/journals";
import { convertNumber } from "../../rules/pf2e/no-level/convert";
import { RANKS, SIMPLE_DCS } from "../../rules/pf2e/ranks";
import { ModuleWindow, parts, type Command, type Control, type Opening } from "../window";
import { typedLevel } from "./no-level-journals";

/** Asks how one link in a journal is to be read. It is opened from the mark beside that link. */
export default class JournalDc extends ModuleWindow {
  static override PARTS = parts("journal-dc");

  #request: Partial<LinkKey & { page: string }>;

  protected override readonly commands: Record<string, Command> = {
    read: async ({ as }) => {
      const page = this.#page();
      await markJournalDc(page, page && this.#indexOn(page), as === "level" ? null : as);
      await this.close();
    },
  };

  constructor(opening: Opening) {
    super(opening, { width: 420 });
    this.#request = opening.request ?? {};
  }

  override reopened(request: object): void {
    this.#request = request;
  }

  #page(): Page | null {
    const { page } = this.#request;
    return page ? (foundry.utils.fromUuidSync(page) as unknown as Page | null) : null;
  }

  #indexOn(page: Page): number {
    const { link = "", nth = 0 } = this.#request;
    return numbersOn(page).findIndex((number) => isSameLink(number, { link, nth }));
  }

  protected override opened(): void {
    for (const name of ["Folder", "JournalEntry", "JournalEntryPage"]) this.follow(`update${name}`);
  }

  protected override changed(control: Control): unknown {
    return setJournalLevel(this.#page(), typedLevel(control));
  }

  protected view(): object {
    const page = this.#page();
    const number = page && numbersOn(page)[this.#indexOn(page)];
    if (!page || !number) return {};
    const { printed, measure, mark } = number;
    const found = levelOf(page);
    const rank = RANKS.find((name) => SIMPLE_DCS[name] === printed);
    const labels = {
      level: found
        ? t("noLevel.mark.byLevel", { level: found.level, name: found.from.name })
        : t("noLevel.mark.noLevel"),
      simple: t(rank ? `noLevel.mark.ranks.${rank}` : "noLevel.mark.simple"),
      printed: t("noLevel.mark.printed"),
    };
    const kinds = measure === "dc" ? (["level", "simple", "printed"] as const) : (["level", "printed"] as const);
    return {
      heading: t(`noLevel.mark.${measure}`, { printed: shown(number, printed), name: page.name }),
      level: journalFlag(page).level,
      inherited: levelOf(containerOf(page))?.level,
      options: kinds.map((as) => ({
        as,
        label: labels[as],
        value: shown(number, convertNumber(printed, measure, as === "level" ? readingByLevel(page) : as).value),
        isChosen: as === (mark ?? "level"),
      })),
    };
  }
}
