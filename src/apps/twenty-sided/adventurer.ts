import { changeable, requestChange } from "../../actions/twenty-sided/changes";
import { setCharacter, systemLevelUp } from "../../actions/twenty-sided/character";
import { add, award } from "../../actions/twenty-sided/party";
import type { HostActor } from "../../foundry/documents";
import { counted, say, t } from "../../foundry/i18n";
import { characterOf, currentParty } from "../../hosts/generic/character";
import { figuresOf, notesOf } from "../../hosts/generic/guide";
import { inForce } from "../../hosts/running";
import { TIMINGS, type Timing } from "../../rules/twenty-sided/changes";
import { VARIANT } from "../../rules/twenty-sided/journey";
import { splitNames } from "../../rules/twenty-sided/names";
import { ModuleWindow, parts, type Command, type Control, type Opening } from "../window";
import { NAME_LISTS, progressView, setUpView } from "./adventurer-view";
import { ignoreDoubleClicks } from "./double-click";
import { requestCommands, requestViews, warningsFor } from "./requests";

const PAGES = ["progress", "change", "setUp"] as const;
const GIFTS = ["gem", "feat", "option"] as const;

export default class AdventurerWindow extends ModuleWindow {
  static override PARTS = parts("adventurer", "adventurer-progress", "adventurer-ability", "change-requests");

  readonly #actor: HostActor;
  #page: string = PAGES[0];
  #request: { choice: string; value: string; timing: Timing } = { choice: "", value: "", timing: "now" };

  protected override readonly commands: Record<string, Command> = {
    ...requestCommands,
    showPage: ({ page = "" }) => (this.#page = page),
    join: () => add(this.#actor),
    systemLevelUp: ({ id }) => systemLevelUp(this.#actor, id),
    give: ({ kind }) => award(this.#actor, GIFTS.find((gift) => gift === kind) ?? "gem"),
    request: async () => {
      const { choice, value, timing } = this.#request;
      await requestChange(this.#actor, choice, value, timing);
      this.#request = { choice: "", value: "", timing };
    },
  };

  constructor(opening: Opening) {
    super(opening, { width: 760, height: 640 });
    this.#actor = opening.actor as HostActor;
  }

  protected override opened(): void {
    ignoreDoubleClicks(this.element);
  }

  protected override async changed({ name, value, type, dataset }: Control): Promise<void> {
    const typed = value.trim();
    if (dataset.request) {
      this.#request = {
        ...this.#request,
        ...(dataset.request === "choice" && { value: "" }),
        [dataset.request]: typed,
      };
      return;
    }
    const entered = NAME_LISTS.includes(name) ? splitNames(typed) : type === "number" ? Number(typed) : typed;
    await setCharacter(this.#actor, { [name]: typed === "" ? null : entered });
  }

  protected view(): object {
    const actor = this.#actor;
    if (!inForce(VARIANT)) return { fault: t("twentySided.refusal.off") };
    const played = characterOf(actor);
    if (!played) return { fault: t("twentySided.refusal.notCharacter", { name: actor.name }), canJoin: game.user.isGM };
    const { state, facts, pending, problems } = played;
    const owed = pending.filter(({ optional }) => !optional).length;
    const extras = {
      hitDie: state.hitDie && t("twentySided.die", { faces: state.hitDie }),
      tags: state.tags.join(", "),
      startingGold: state.gold,
    };
    return {
      pages: PAGES.map((id) => ({ id, label: t(`twentySided.adventurer.page.${id}`), shown: id === this.#page })),
      owed: owed > 0 && counted("badge", owed),
      notes: [...notesOf({ actor, replay: played }), ...problems.map(({ reason }) => reason)].map(say),
      systemClasses: state.levelsOwed > 0 && facts.systemClasses,
      figures: [
        ...figuresOf(actor, state).map(({ label, value }) => ({ label: say(label), value })),
        ...Object.entries(extras).flatMap(([name, value]) =>
          value ? { label: t(`twentySided.field.${name}.label`), value } : [],
        ),
      ],
      canJoin: game.user.isGM && !currentParty().members.includes(actor.uuid),
      gifts: GIFTS.map((kind) => ({ kind, label: t(`twentySided.award.${kind}`) })),
      requests: requestViews(actor),
      progress: this.#page === "progress" && progressView(played),
      change: this.#page === "change" && this.#changeView(),
      fields: this.#page === "setUp" && setUpView(actor, played),
    };
  }

  #changeView(): object {
    const { choice, value, timing } = this.#request;
    const made = changeable(this.#actor);
    const current = made.find(({ id }) => id === choice);
    const plan =
      current && value ? warningsFor(this.#actor, this.#request) : { fault: t("twentySided.change.incomplete") };
    return {
      choices: made.map((entry) => ({ ...entry, chosen: entry === current })),
      current: current && {
        ...current,
        options: current.options.map((option) => ({ ...option, chosen: option.value === value })),
      },
      value,
      timings: TIMINGS.map((id) => ({ id, label: t(`twentySided.timing.${id}`), chosen: id === timing })),
      ...plan,
    };
  }
}
