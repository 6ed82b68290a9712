import {
  allowArchetypeFeat,
  borrowFeat,
  placeIfEmpty,
  requestArchetypeFeat,
} from "../../actions/free-archetype/exceptions";
import { say, t } from "../../foundry/i18n";
import type { Pc } from "../../hosts/pf2e/free-archetype/feats";
import { buildOf, holdingsOf, judgePlacement } from "../../hosts/pf2e/free-archetype/review";
import type { FeatItem } from "../../hosts/pf2e/system";
import { isDedication } from "../../rules/pf2e/free-archetype/catalogue";
import { scopeOf } from "../../rules/pf2e/free-archetype/legality";
import { ModuleWindow, parts, type Command, type Opening } from "../window";

interface Refused {
  readonly feat: FeatItem;
  readonly slotId: string;
}

export default class FeatRefusal extends ModuleWindow {
  static override PARTS = parts("feat-refusal");

  readonly #actor: Pc;
  #refused: Refused | undefined;
  #borrowing: { archetype?: string; level?: number } = {};

  protected override readonly commands: Record<string, Command> = {
    dismiss: () => this.close(),
    allow: () => this.#settle(({ feat, slotId }) => allowArchetypeFeat(this.#actor, feat, slotId)),
    ask: () => this.#settle(({ feat, slotId }) => requestArchetypeFeat(this.#actor, feat, slotId)),
    borrow: () =>
      this.#settle(async ({ feat, slotId }) => {
        const { archetype = "", level = feat.level } = this.#borrowing;
        await borrowFeat({ archetype, feat: feat.name, level });
        await placeIfEmpty(this.#actor, feat, slotId);
      }),
  };

  constructor(opening: Opening) {
    super(opening, { width: 480 });
    this.#actor = opening.actor as Pc;
    this.reopened(opening.request ?? {});
  }

  override reopened({ feat, slotId }: Partial<Refused>): void {
    this.#refused = feat && slotId ? { feat, slotId } : undefined;
    this.#borrowing = {};
  }

  protected override changed({ name, value }: { name: string; value: string }): void {
    this.#borrowing = { ...this.#borrowing, ...(name === "level" ? { level: Number(value) } : { archetype: value }) };
  }

  protected async view(): Promise<object> {
    if (!this.#refused) return { message: t("freeArchetype.refusal.none") };
    const { feat, slotId } = this.#refused;
    const { refusal } = await judgePlacement(this.#actor, feat, slotId);
    if (!refusal) return { message: t("freeArchetype.refusal.legal", { feat: feat.name }) };

    const { catalogue, config, owned } = await buildOf(this.#actor, holdingsOf(this.#actor));
    const canBorrow = game.user.isGM && refusal.fault === "kind" && feat.category === "class";
    const begun = canBorrow
      ? owned.filter(isDedication).flatMap((dedication) => catalogue.archetypesOf(dedication))
      : [];
    const scope = scopeOf(config, catalogue);
    const names = begun.filter((key) => scope?.includes(key) ?? true).map((key) => catalogue.nameOf(key));
    this.#borrowing = { archetype: names[0], level: feat.level, ...this.#borrowing };
    return {
      message: say(refusal.reason),
      isRefused: true,
      level: this.#borrowing.level,
      archetypes: names.map((name) => ({ name, chosen: name === this.#borrowing.archetype })),
    };
  }

  async #settle(remedy: (refused: Refused) => Promise<void>): Promise<void> {
    if (this.#refused) await remedy(this.#refused);
    await this.close();
  }
}
