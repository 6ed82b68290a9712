import { problemsIn } from "../../actions/progress";
import { undo } from "../../actions/undo";
import type { HostActor } from "../../foundry/documents";
import { say, t } from "../../foundry/i18n";
import { windows } from "../../hosts/port";
import { settlePossessions } from "../../hosts/settle";
import { offeredWindows } from "../open";
import { ModuleWindow, parts, type Command, type Control, type Opening } from "../window";
import { history, levelOf, road } from "./career-view";
import { Picker } from "./picker";
import { loadStepTemplates } from "./step-view";

const PAGES = ["choices", "road", "history"] as const;

export default class LevelUpDialog extends ModuleWindow {
  static override PARTS = parts("level-up");

  readonly #actor: HostActor;
  readonly #picker: Picker;
  #page: string = PAGES[0];
  /** The level before the rise that opened the dialog. */
  #from: number | undefined;

  protected override readonly commands: Record<string, Command>;

  constructor(opening: Opening) {
    super(opening, { width: 820, height: 660 });
    this.#actor = opening.actor as HostActor;
    this.#picker = new Picker(this.#actor);
    this.reopened(opening.request ?? {});
    this.commands = {
      ...this.#picker.commands,
      pick: async (data, target) => {
        await this.#picker.commands.pick?.(data, target);
        await this.refresh();
        this.#reveal(".vp-step.owed", "nearest");
      },
      showPage: async ({ page = "" }) => {
        this.#page = page;
        await this.refresh();
        this.#reveal(page === "road" ? ".vp-road .current" : ".vp-scroll > *", page === "road" ? "center" : "end");
      },
      showStep: ({ choice = "" }) => this.#reveal(`.vp-step[data-step="${CSS.escape(choice)}"]`, "start"),
      saveSome: () => this.#picker.save(),
      confirm: async () => {
        await this.#picker.save();
        // A save can open further choices, such as the dice for what was picked.
        if (!(await this.#picker.view()).missing) await this.close();
      },
      undo: () => undo(this.#actor),
      showRules: () => windows.open("tableRules"),
    };
  }

  override reopened({ from }: { from?: number }): void {
    this.#from ??= from;
    this.#page = PAGES[0];
  }

  protected override opened(): void {
    this.element.addEventListener("input", ({ target }) => this.#picker.filter(target as Control));
    // Finishes a grant that a disconnect cut short.
    void this.perform(() => settlePossessions(this.#actor));
  }

  protected override changed(control: Control): void {
    this.#picker.changed(control);
  }

  protected async view(): Promise<object> {
    const actor = this.#actor;
    const picking = await this.#picker.view();
    const { standings, steps, revisable } = picking;
    await loadStepTemplates([...steps, ...revisable]);
    const level = levelOf(standings);
    const from = this.#from !== undefined && this.#from < level ? this.#from : undefined;
    const stops = road(standings);
    const shownIds = new Set(steps.map(({ id }) => id));
    return {
      ...picking,
      name: actor.name,
      img: actor.img,
      levelText: from === undefined ? t("levelUp.level", { level }) : t("levelUp.rise", { from, level }),
      hasChoices: standings.length > 0,
      pages: PAGES.map((id) => ({ id, label: t(`levelUp.pages.${id}`), shown: id === this.#page })),
      page: { [this.#page]: true },
      gained: stops.filter((stop) => stop.gains.length > 0 && stop.reached && stop.level > (from ?? level - 1)),
      next: stops.find((stop) => !stop.reached),
      road: stops,
      history: this.#page === "history" ? history(actor, standings) : [],
      notes: standings.flatMap((standing) => standing.guide.notes?.(standing).map(say) ?? []),
      // A reopened choice explains itself beside its options.
      problems: problemsIn(actor, standings).filter(({ kind, id = "" }) => kind !== "illegal" || !shownIds.has(id)),
      summaries: standings
        .map((standing) => ({
          title: t(`${standing.variant}.name`),
          figures: standing.guide.summary?.(standing).map(({ label, value }) => ({ label: say(label), value })) ?? [],
        }))
        .filter(({ figures }) => figures.length > 0),
      showsIndex: steps.length > 2,
      tools: offeredWindows(actor),
    };
  }

  #reveal(selector: string, block: ScrollLogicalPosition): void {
    this.element.querySelector(selector)?.scrollIntoView({ block });
  }
}
