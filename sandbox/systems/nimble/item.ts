import { fillDefaults, Item, type Source } from "../../core";
import { Rule } from "./rules";
import type { ItemData } from "./schema";

const slugOf = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");

export class NimbleBaseItem extends Item {
  declare system: ItemData;
  declare rules: Map<string, Rule<NimbleBaseItem>>;

  get identifier(): string {
    return this.system.identifier;
  }

  override _initializeSource(source: Source): Source {
    fillDefaults(source, { system: { identifier: "", rules: [] } });
    return super._initializeSource(source);
  }

  override prepareBaseData(): void {
    // Whatever is stored, the identifier follows the item's current name.
    this.system.identifier = slugOf(this.name);
    this.rules = new Map(this.system.rules.map((data, index) => [data.id ?? String(index), new Rule(data, this)]));
  }
}
