import type { OptionsV1 } from "../../../core";
import type { CharacterPF2e } from "../actors/character";
import { restForTheNight } from "../chat/actions";
import { ATTRIBUTE_NAMES, ATTRIBUTES, RANK_NAMES } from "../config";
import { FeatPF2e } from "../items/origins";
import { signed, titleCase } from "../model/text";
import { type Commands, CreatureSheetPF2e, type Delivery, nearest } from "./base";
import { compendiumBrowser } from "./compendium-browser";
import { checkRow, dcRow } from "./rows";
import { treatWounds } from "./treat-wounds";

const TABS = { character: "Character", proficiencies: "Proficiencies", feats: "Feats", inventory: "Items and spells" };

export class CharacterSheetPF2e extends CreatureSheetPF2e<CharacterPF2e> {
  static override get defaultOptions(): OptionsV1 {
    return { ...super.defaultOptions, classes: ["sheet", "actor", "pf2e", "character"], template: "pf2e-character" };
  }

  #tab = "character";

  override async getData(): Promise<object> {
    const {
      ancestry,
      background,
      class: ownClass,
      system,
      armorClass,
      perception,
      saves,
      classDC,
      skills,
      feats,
    } = this.actor;
    const { attacks, defenses } = system.proficiencies;
    const trained = Object.entries({ ...attacks, ...defenses }).filter(
      ([key, entry]) => entry?.rank && (entry.visible ?? !key.includes("-")),
    );
    return {
      ...(await super.getData()),
      tabs: TABS,
      tab: this.#tab,
      origins: [ancestry, background, ownClass].flatMap((item) => item?.name ?? []).join(", "),
      attributes: ATTRIBUTES.map((key) => ({ label: ATTRIBUTE_NAMES[key], total: signed(system.abilities[key].mod) })),
      defenses: [
        ...(armorClass ? [dcRow(armorClass.parent, "Armor Class")] : []),
        ...[perception, ...Object.values(saves)].map((statistic) => checkRow(statistic)),
        ...(classDC ? [dcRow(classDC, "Class DC")] : []),
      ],
      skills: Object.values(skills).flatMap((skill) =>
        skill ? { ...checkRow(skill), kind: "skill", ranks: { ...RANK_NAMES } } : [],
      ),
      martial: trained
        .map(
          ([key, entry]) =>
            `${entry?.label ?? titleCase(key.replace(/^weapon-\w+-/, ""))}: ${RANK_NAMES[entry?.rank ?? 0]}`,
        )
        .join(", "),
      featGroups: [...feats.values(), feats.bonus].filter((group) => group.feats.length > 0 || group.id === "bonus"),
      coins: this.actor.inventory.coins.toString(),
    };
  }

  protected override get commands(): Commands {
    return {
      ...super.commands,
      "show-tab": (button) => {
        this.#tab = nearest(button, "tab");
        for (const node of this.element.find("[data-tab]"))
          node.classList.toggle("active", node.dataset.tab === this.#tab);
      },
      "treat-wounds": () => treatWounds({ actors: [this.actor] }),
      rest: () => restForTheNight({ actors: [this.actor] }),
      "browse-feats": (button) => compendiumBrowser.pick(["feat"], (item) => this.receive({ item, target: button })),
      "browse-items": (button) => compendiumBrowser.pick(null, (item) => this.receive({ item, target: button })),
    };
  }

  override activateListeners(html: JQuery): void {
    super.activateListeners(html);
    html.on("change", "[data-rank]", ({ currentTarget: { dataset, value } }) => {
      const lore = this.actor.itemTypes.lore.find(({ slug }) => slug === dataset.rank);
      const rank = Number(value);
      void (
        lore?.update({ "system.proficient.value": rank }) ??
        this.actor.update({ [`system.skills.${dataset.rank}.rank`]: rank })
      );
    });
  }

  protected override receive({ item, target }: Delivery): Promise<unknown> {
    if (!(item instanceof FeatPF2e)) return super.receive({ item, target });
    const groupId = nearest(target, "group-id");
    return this.actor.feats.insertFeat(item, groupId ? { groupId, slotId: nearest(target, "slot-id") || null } : null);
  }
}
