import { ActorSheetV2 } from "../../core";
import { assess } from "./assess";
import type { NimbleCharacter } from "./character";
import { labelOf, SKILL_KEYS, STAT_KEYS, statOf, type SkillKey } from "./config";
import { afterEvent, button, el, heading, signed } from "./dom";

/**
 * Mounted once, as the system's Svelte sheet is. Later renders change nothing, an update changes text in place, and a
 * tab is built afresh each time it is shown, with no hook.
 */
export class PlayerCharacterSheet extends ActorSheetV2 {
  static override DEFAULT_OPTIONS = {
    classes: ["nimble-sheet", "nimble-sheet--player-character"],
    position: { width: 440 },
  };

  #redraws: (() => void)[] = [];
  #unsubscribe?: () => void;

  get #hero(): NimbleCharacter {
    return this.document as NimbleCharacter;
  }

  override async _renderHTML(): Promise<null> {
    return null;
  }

  override _replaceHTML(_result: unknown, content: HTMLElement): void {
    if (content.childElementCount > 0) return;
    const body = el("section.nimble-sheet__body");
    const tabs = { Core: () => this.#core(), Features: () => this.#features() };
    const links = Object.entries(tabs).map(([name, build]) =>
      button(
        name,
        afterEvent(
          () => undefined,
          () => body.replaceChildren(...build()),
        ),
      ),
    );
    content.append(this.#header(), el("nav.nimble-sheet__nav", {}, ...links), body);
    body.append(...this.#core());
    this.#unsubscribe = this.#hero.subscribe(() => this.#redraws.forEach((redraw) => redraw()));
  }

  override _onClose(): void {
    super._onClose();
    this.#unsubscribe?.();
    this.#redraws = [];
  }

  #live(selector: string, read: () => string): HTMLElement {
    const words = new Text(read());
    this.#redraws.push(() => (words.data = read()));
    return el(selector, {}, words);
  }

  #header(): HTMLElement {
    const hero = this.#hero;
    const summary = this.#live("div.nimble-player-character-header", () => {
      const { hp, initiative } = hero.system.attributes;
      const origin = [hero.ancestry, ...Object.values(hero.classes)].map((item) => item?.name ?? "").join(" ");
      return `Level ${hero.levels.character} ${origin} · HP ${hp.value}/${hp.max} · Initiative ${signed(initiative.mod ?? 0)}`;
    });
    const controls = [
      button("Level Up", () => hero.triggerLevelUp()),
      button("Level Down", () => hero.triggerLevelDown()),
      button("Assess", () => assess(hero, "insight")),
      button("Safe Rest", () => hero.triggerRest({ restType: "safe" })),
    ];
    return el("header.nimble-sheet__header", {}, summary, el("div.nimble-row", {}, ...(hero.isOwner ? controls : [])));
  }

  #core(): HTMLElement[] {
    const hero = this.#hero;
    const stats = STAT_KEYS.map((key) =>
      this.#live("span", () => `${key.slice(0, 3).toUpperCase()} ${signed(hero.system.abilities[key].mod)}`),
    );
    const edit = hero.isOwner ? [button("Configure Skills", () => hero.configureSkills())] : [];
    const rows = [...SKILL_KEYS].sort().map((key) => this.#skillRow(key));
    const skills = el(
      "section",
      {},
      heading("Skills", ...edit),
      el("ul.nimble-skills.nimble-skills--compact", {}, ...rows),
    );
    return [el("div.nimble-row.nimble-attributes-wrapper", {}, ...stats), skills];
  }

  /** Nothing in a row says which skill it is, except the translated name. */
  #skillRow(key: SkillKey): HTMLElement {
    const hero = this.#hero;
    const roll = el(
      "button.nimble-skill",
      { type: "button", "aria-label": `Roll ${labelOf(key)}`, click: () => hero.rollSkillCheckToChat(key) },
      el("span.nimble-skill__ability", { "data-ability": statOf(key) }, statOf(key).slice(0, 3)),
      el("span.nimble-skill__name", {}, labelOf(key)),
      this.#live("span.nimble-skill__value", () => signed(hero.system.skills[key].mod)),
    );
    return el("li.nimble-skills__item", {}, roll);
  }

  #features(): HTMLElement[] {
    return [el("ul", {}, ...this.#hero.items.map((item) => el("li", {}, item.name)))];
  }
}
