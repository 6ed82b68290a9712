import { alchemyObstacle, makeDailyAlchemy } from "../../actions/level-zero/alchemy";
import { config } from "../../foundry/config";
import type { HostActor } from "../../foundry/documents";
import { say, t } from "../../foundry/i18n";
import { openSheet } from "../../foundry/world";
import { alchemyOffers } from "../../hosts/pf2e/level-zero/catalogue";
import { ModuleWindow, parts, type Command, type Control, type Opening } from "../window";

export default class LevelZeroAlchemy extends ModuleWindow {
  static override PARTS = parts("level-zero-alchemy");

  readonly #actor: HostActor;
  #item = "";

  constructor(opening: Opening) {
    super(opening, { width: 460 });
    this.#actor = opening.actor as HostActor;
  }

  protected override commands: Record<string, Command> = {
    read: () => openSheet(this.#item),
    make: async () => {
      await makeDailyAlchemy(this.#actor, this.#item);
      await this.close();
    },
  };

  protected override changed({ value }: Control): void {
    this.#item = value;
  }

  protected async view(): Promise<object> {
    const { offers } = await alchemyOffers();
    if (!offers.some(({ value }) => value === this.#item)) this.#item = offers[0]?.value ?? "";
    const obstacle = alchemyObstacle(this.#actor);
    return {
      offers: offers.map((offer) => ({ ...offer, selected: offer.value === this.#item })),
      quantity: config().levelZero.itemsPerDay,
      obstacle: obstacle ? say(obstacle) : offers.length === 0 && t("levelZero.noOffers"),
    };
  }
}
