import { leftoverFeats, removeLeftoverFeats } from "../../actions/free-archetype/leftovers";
import { ModuleWindow, parts, type Command, type Control, type Opening } from "../window";

export default class LeftoverFeats extends ModuleWindow {
  static override PARTS = parts("leftover-feats");

  /** Nothing is ticked at first, as the window opens by itself and deleting is final. */
  #ticked = new Set<string>();

  protected override readonly commands: Record<string, Command> = {
    dismiss: () => this.close(),
    tickAll: () => (this.#ticked = new Set(leftoverFeats().map(({ uuid }) => uuid))),
    remove: () => removeLeftoverFeats([...this.#ticked]),
  };

  constructor(opening: Opening) {
    super(opening, { width: 520, height: 440 });
  }

  protected override opened(): void {
    for (const hook of ["updateActor", "deleteActor", "updateItem", "deleteItem"]) this.follow(hook);
  }

  protected override changed({ value }: Control): void {
    if (!this.#ticked.delete(value)) this.#ticked.add(value);
  }

  protected view(): object {
    const feats = leftoverFeats().map((feat) => ({ ...feat, ticked: this.#ticked.has(feat.uuid) }));
    this.#ticked = new Set(feats.filter(({ ticked }) => ticked).map(({ uuid }) => uuid));
    return {
      areDormant: feats.every(({ dormant }) => dormant),
      count: this.#ticked.size,
      characters: [...new Set(feats.map(({ actor }) => actor))].map((actor) => ({
        name: actor.name,
        uuid: actor.uuid,
        feats: feats.filter((feat) => feat.actor === actor),
      })),
    };
  }
}
