import {
  allowArchetypeFeat,
  declineArchetypeFeat,
  pleasOf,
  requestArchetypeFeat,
} from "../../actions/free-archetype/exceptions";
import { archetypeFeats, takeArchetypeFeat, type OfferedFeat } from "../../actions/free-archetype/feats";
import { say, t } from "../../foundry/i18n";
import { freeSlotId, type Pc } from "../../hosts/pf2e/free-archetype/feats";
import { scopeInWords } from "../../hosts/pf2e/free-archetype/guide";
import { freeArchetypeProgression } from "../../hosts/pf2e/free-archetype/progression";
import { replayOf } from "../../hosts/progression";
import { parts, type Command, type Control, type Opening } from "../window";
import { SearchableWindow } from "./searchable";

const MOST_SHOWN = 60;

const words = (key: string, list: readonly string[]) =>
  list.length > 0 && t(`freeArchetype.browser.${key}`, { list: list.join("; ") });

export default class ArchetypeFeats extends SearchableWindow {
  static override PARTS = parts("archetype-feats", "archetype-feats-results");

  protected readonly resultsTemplate = "archetype-feats-results";

  readonly #actor: Pc;
  #level = 0;
  #showsRefused = false;
  #offers: OfferedFeat[] = [];

  protected override readonly commands: Record<string, Command> = {
    slot: ({ level }) => (this.#level = Number(level)),
    take: async ({ uuid = "" }) => {
      await takeArchetypeFeat(this.#actor, this.#level, uuid);
      this.search = "";
      if (this.#emptySlots.length === 0) await this.close();
    },
    allow: ({ uuid = "", slot }) => allowArchetypeFeat(this.#actor, uuid, slot || undefined),
    ask: ({ uuid = "", slot }) => requestArchetypeFeat(this.#actor, uuid, slot),
    decline: ({ key = "" }) => declineArchetypeFeat(this.#actor, key),
  };

  constructor(opening: Opening) {
    super(opening, { width: 680, height: 640 });
    this.#actor = opening.actor as Pc;
    this.reopened(opening.request ?? {});
  }

  override reopened({ level = 0 }: { level?: number }): void {
    this.#level = level;
  }

  get #emptySlots(): number[] {
    return replayOf(freeArchetypeProgression, this.#actor)?.pending.map(({ level }) => level) ?? [];
  }

  protected override changed(control: Control): void {
    if (control.type === "checkbox" && "checked" in control) this.#showsRefused = control.checked;
  }

  protected results(): object {
    const found = this.#offers.filter(({ name, archetypes, prerequisites }) =>
      this.matches(name, ...archetypes, ...prerequisites),
    );
    const counts = { shown: MOST_SHOWN, count: found.length };
    return {
      slotId: freeSlotId(this.#level),
      count: t(
        `freeArchetype.browser.${found.length > MOST_SHOWN ? "more" : found.length > 0 ? "count" : "none"}`,
        counts,
      ),
      feats: found.slice(0, MOST_SHOWN).map(({ rarity = "", prerequisites, unmet, ...feat }) => ({
        ...feat,
        rarity: ["uncommon", "rare", "unique"].includes(rarity) && t(`freeArchetype.browser.rarity.${rarity}`),
        needs: words(
          "needs",
          prerequisites.filter((line) => !unmet.includes(line)),
        ),
        unmet: words("unmet", unmet),
      })),
    };
  }

  protected async view(): Promise<object> {
    const slots = this.#emptySlots;
    if (!slots.includes(this.#level)) this.#level = slots[0] ?? 0;
    this.#offers = this.#level ? await archetypeFeats(this.#actor, this.#level, { refused: this.#showsRefused }) : [];
    return {
      ...this.results(),
      search: this.search,
      showsRefused: this.#showsRefused,
      scope: say(scopeInWords()),
      slots: slots.map((level) => ({ level, chosen: level === this.#level })),
      requests: pleasOf(this.#actor).requests,
    };
  }
}
