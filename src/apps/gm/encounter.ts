import { assessHere } from "../../actions/gm/encounter";
import { t } from "../../foundry/i18n";
import { isFoe, xpRules } from "../../hosts/pf2e/gm/host";
import { partyCharacters, partyLevelOf, type WorldActor } from "../../hosts/pf2e/gm/party";
import { combatSides, currentEncounter, selectedActors, selectedSides, type Sides } from "../../hosts/pf2e/gm/scene";
import { foeCountField, foeLevelField, partyLevelField, readTypedLevels } from "../../rules/pf2e/gm/encounter";
import { partySizeField } from "../../rules/pf2e/gm/fields";
import type { Threat } from "../../rules/pf2e/gm/xp";
import { refuse, text } from "../../rules/text";
import { parts, type Command, type Control, type Opening } from "../window";
import { FOE_KINDS, foesOf, gathered, groupOf, withinLimit, type FoeKind, type Group } from "./encounter-roster";
import { groupRows, notesOn, repeatNotes, roomIn, summaryOf, trackerNotes } from "./encounter-view";
import { GmTool, numberIn, optionsOf } from "./tool";

interface PartyNumbers {
  readonly level?: number;
  readonly size?: number;
}

const numbersOf = (party: Sides["party"]): PartyNumbers => ({
  level: partyLevelOf(party),
  size: party.length || undefined,
});

export default class EncounterBuilder extends GmTool {
  static override PARTS = parts("encounter", "gm-footer");

  /** While true, both sides are read from the current combat at each drawing. Any edit ends that. */
  #followsCombat = false;
  #groups: Group[] = [];
  /** What was typed or selected. A number that is absent comes from the active party. */
  #party: PartyNumbers = {};
  #repeated: readonly string[] = [];
  #target: Threat | undefined;
  #typed = { levels: "", kind: "creature" as FoeKind };

  constructor(opening: Opening) {
    // To the left, so that a small screen still shows the combat tracker.
    super(opening, { width: 600, height: 700, left: 90 });
    this.reopened();
  }

  /** Selected foes come first. A list that the GM has built gives way to nothing else. */
  override reopened(): void {
    const [selected, combat] = [selectedSides(), combatSides()];
    // During a fight the GM has the foe selected whose turn it is, and does not mean to rate it alone.
    const isTakingTurn = selected.foes.length === 1 && selected.foes.every((foe) => combat.foes.includes(foe));
    if (selected.foes.length > 0 && !isTakingTurn) this.#take(selected);
    else if (this.#groups.length === 0 && combat.foes.length > 0) this.#followsCombat = true;
  }

  protected override readonly commands: Record<string, Command> = {
    fromTokens: () => {
      if (selectedActors().length === 0) refuse("gm.noTokens");
      this.#take(selectedSides());
    },
    fromCombat: () => {
      if (!currentEncounter()) refuse("gm.encounter.noCombat");
      this.#followsCombat = true;
    },
    clear: () => this.#take({ party: [], foes: [], repeated: [] }),
    addTyped: () => {
      const { levels, kind } = this.#typed;
      this.#add(readTypedLevels(levels).map((typed) => ({ ...typed, kind })));
      this.#typed.levels = "";
    },
    addLevel: ({ level }) => this.#add([{ kind: "creature", level: Number(level), count: 1 }]),
    remove: ({ index }) => this.#edit((groups) => groups.toSpliced(Number(index), 1)),
  };

  protected override opened(): void {
    super.opened();
    const hooks = ["Combat", "Combatant"].flatMap((name) =>
      ["create", "update", "delete"].map((action) => action + name),
    );
    for (const hook of hooks) this.follow(hook, () => this.#followsCombat);
  }

  protected override dropped(document: unknown): void {
    const actor = document as WorldActor & { documentName: string };
    if (actor.documentName !== "Actor" || !isFoe(actor)) refuse("gm.encounter.notAFoe", { name: actor.name });
    this.#add([groupOf(actor)]);
  }

  protected override changed(control: Control): void {
    const { name, value, dataset } = control;
    const setParty = (change: PartyNumbers): void => {
      this.#edit((groups) => groups);
      this.#party = { ...this.#party, ...change };
    };
    const setGroup = (field: "level" | "count", number: number | undefined): void => {
      const change = { [field]: number ?? refuse("gm.blank", { field: text(`gm.encounter.${field}`) }) };
      this.#edit((groups) =>
        groups.map((group, at) => (at === Number(dataset.index) ? { ...group, ...change } : group)),
      );
    };
    if (name === "levels") this.#typed.levels = value;
    else if (name === "kind") this.#typed.kind = value as FoeKind;
    else if (name === "target") this.#target = value as Threat;
    else if (name === "partyLevel") setParty({ level: numberIn(control, partyLevelField, "gm.partyLevel") });
    else if (name === "partySize") setParty({ size: numberIn(control, partySizeField, "gm.partySize") });
    else if (dataset.field === "level") setGroup("level", numberIn(control, foeLevelField, "gm.encounter.level"));
    else if (dataset.field === "count") setGroup("count", numberIn(control, foeCountField, "gm.encounter.count"));
  }

  protected view(): object {
    if (this.#followsCombat) this.#read(combatSides());
    const active = numbersOf(partyCharacters());
    const { level = active.level, size = active.size } = this.#party;
    const assessment =
      level === undefined || size === undefined
        ? undefined
        : assessHere({ partyLevel: level, partySize: size, foes: foesOf(this.#groups) });
    return {
      ...this.#typed,
      partyLevel: level,
      partySize: size,
      followsCombat: this.#followsCombat,
      table: t(`gm.table.${xpRules().noLevel ? "noLevel" : "standard"}`),
      kinds: optionsOf("gm.encounter.kinds", FOE_KINDS),
      rows: groupRows(this.#groups, assessment?.partyLevel),
      missing: !assessment && t("gm.noParty", { field: text(level === undefined ? "gm.partyLevel" : "gm.partySize") }),
      summary: assessment && summaryOf(assessment),
      room: assessment && roomIn(assessment, this.#target),
      notes: assessment && [
        ...notesOn(assessment, Number(level)),
        ...repeatNotes(this.#groups, this.#repeated),
        ...(this.#followsCombat ? trackerNotes(assessment) : []),
      ],
      tools: this.otherTools,
    };
  }

  #read({ party, foes, repeated }: Sides): void {
    this.#repeated = repeated;
    this.#groups = gathered(foes.map(groupOf));
    this.#party = numbersOf(party);
  }

  #take(sides: Sides): void {
    this.#followsCombat = false;
    this.#read(sides);
  }

  #edit(change: (groups: Group[]) => Group[]): void {
    this.#groups = withinLimit(change(this.#groups));
    this.#followsCombat = false;
  }

  #add(more: Group[]): void {
    this.#edit((groups) => gathered([...groups, ...more]));
  }
}
