import type { HostActor } from "../foundry/documents";
import type { Config, ConfigPatch, VariantKey } from "../rules/config";
import type { Label } from "../rules/text";
import type { Guide } from "./guide";

/** A variant, or a tool, as a game system runs it. This part is loaded at start-up, so it stays small. */
export interface Host {
  readonly variant?: VariantKey;
  /** The ids of the systems that can run it. Absent: any system. */
  readonly systems?: RegExp;
  /** The types of actor that are prepared again when the variant's settings change. */
  readonly actorTypes?: readonly string[];
  /** The system's own switch. Ours is in force only while it is on too. */
  readonly native?: { readonly keys: RegExp; isOn(): boolean };
  /** Wraps methods and listens to hooks, during `init`. */
  install(): void;
  load?(): Promise<{ default: HostDetail }>;
}

/** The rest of a host, loaded on first use. */
export interface HostDetail {
  /** For a variant with choices. */
  readonly guide?: Guide;
  readonly native?: NativeSwitch;
  readonly selfChecks?: readonly SelfCheck[];
  /** What must be stored along with a change, such as the first name of a renamed row. */
  amend?(next: Config): ConfigPatch | undefined;
  /** What a GM should know before saving these settings, for the preview. */
  cautions?(next: Config): Label[];
  /** Refuses settings that are well formed but wrong for this world, such as a mapping to a missing field. */
  vet?(next: Config): void;
  /** For the check-up, which itself reports owed choices, ledger problems and native switches. Runs when off too. */
  findings?(): Finding[] | Promise<Finding[]>;
  /** The numbers that the variant can change, whether it is on or off, for the preview. Empty: not affected. */
  figures?(actor: HostActor): Figure[];
  /** Redraws an actor's windows after it is prepared again, where `actor.render()` does not. */
  redraw?(actor: HostActor): unknown;
  /** Runs on every client once the actors show a change of settings. */
  refreshed?(): unknown;
}

/** The system's own settings, by their keys. */
export type NativeValues = Readonly<Record<string, unknown>>;

export interface NativeSwitch {
  /** What the system's settings must hold while ours is on, in the order to write them. */
  wanted(config: Config): NativeValues;
  /** The switch when it is off. */
  readonly off: NativeValues;
  /** Our options that match a switch found on. */
  adopt?(): ConfigPatch;
  /** Makes preparation see these values, in memory only. Returns the function that puts the real ones back. */
  simulate(values: NativeValues): () => void;
}

export interface Figure {
  readonly label: Label;
  readonly value: string | number;
}

export interface Finding {
  readonly severity: "error" | "warning" | "info";
  readonly message: Label;
  /** The document that it concerns. */
  readonly uuid?: string;
  /** Only where it loses nothing. */
  readonly fix?: { readonly label: Label; run(): Promise<unknown> };
}

export interface Comparison {
  readonly label: Label;
  /** From the rules core. */
  readonly expected: unknown;
  /** From the running system. */
  readonly actual: unknown;
}

/** Runs a synchronous task with every setting at its default but those in the patch, native switches included. */
export type Simulate = <Result>(patch: ConfigPatch, task: () => Result) => Result;

export interface SelfCheck {
  /** The name of the `Feature` that is at fault if a comparison differs. */
  readonly feature: string;
  /** Builds actors in memory and writes nothing. */
  run(under: Simulate): Comparison[] | Promise<Comparison[]>;
}
