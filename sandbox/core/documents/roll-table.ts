import type { Collection } from "../collection";
import type { DocumentName } from "../config";
import { Roll } from "../roll";
import { escapeHTML } from "../utils";
import { Document } from "./document";

export class TableResult extends Document {
  static override documentName: DocumentName = "TableResult";
  static override defaults = {
    type: "text",
    name: "",
    description: "",
    documentUuid: null,
    range: [1, 1],
    weight: 1,
    drawn: false,
  };

  declare range: [number, number];
  declare drawn: boolean;
}

interface Draw {
  roll: Roll;
  results: TableResult[];
}

export class RollTable extends Document {
  static override documentName: DocumentName = "RollTable";
  static override embedded = { TableResult: "results" };
  static override defaults = { name: "", formula: "", replacement: true, folder: null, ownership: { default: 0 } };

  declare formula: string;
  declare results: Collection<TableResult>;

  getResultsForRoll(value: number): TableResult[] {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && low <= value && value <= high);
  }

  async roll(): Promise<Draw> {
    const roll = await new Roll(this.formula || `1d${this.results.size}`).evaluate();
    return { roll, results: this.getResultsForRoll(roll.total ?? 0) };
  }

  async draw({ displayChat = true } = {}): Promise<Draw> {
    const draw = await this.roll();
    if (displayChat) await draw.roll.toMessage({ flavor: escapeHTML(draw.results.map(({ name }) => name).join(", ")) });
    return draw;
  }
}
