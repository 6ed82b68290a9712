import JSON5 from "json5";
import { configSchema, type Config } from "../config";
import { isRecord } from "../json";
import { newerVersion } from "../progression/ledger";
import { refuse } from "../text";
import { parseOrRefuse } from "./faults";

const MOST_MEGABYTES = 5;

export function requireSmallFile(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 1024 * 1024) refuse("houseRules.tooLarge", { limit: MOST_MEGABYTES });
}

export function writeRulesFile(config: Config): string {
  return `${JSON.stringify(config, null, 2)}\n`;
}

/** Reads a house-rules file. Comments and trailing commas are allowed, and what it leaves out takes its default. */
export function readRulesFile(content: string): Config {
  requireSmallFile(content.length);
  // What a decoder leaves in place of bytes that are not Unicode: reading on would garble names silently.
  if (content.includes("\uFFFD")) refuse("houseRules.encoding");
  if (!content.trim()) refuse("houseRules.notRules");
  let parsed: unknown;
  try {
    parsed = JSON5.parse(content);
  } catch (error) {
    const { lineNumber: line, columnNumber: column } = error as { lineNumber: number; columnNumber: number };
    refuse("houseRules.syntax", { line, column });
  }
  if (!isRecord(parsed) || Object.keys(parsed).length === 0) refuse("houseRules.notRules");
  const version = newerVersion(parsed);
  if (version) refuse("settings.newer", { version });
  return parseOrRefuse(configSchema, parsed);
}
