import { Refusal, text, type Label } from "../rules/text";
import { listen, whenReady } from "./hooks";
import { CHANGED_HOOK } from "./module";
import { warnGm } from "./notify";
import { wrapMethod } from "./wrap";

/** Every feature that has been declared, for the self-check. */
export const features: Feature[] = [];

/**
 * One integration with the host. If a method or page anchor that it needs is missing, or its code throws, the host
 * carries on without it and the GM is warned once. Its name is at `VP.features.<name>`.
 */
export class Feature {
  /** The first thing that went wrong. */
  failure: Label | undefined;
  /** Whether the GM has been told of it. */
  warned = false;
  #installed = true;

  /** While `isWanted` is false, its wrappers and listeners do nothing. */
  constructor(
    readonly name: string,
    readonly isWanted: () => boolean = () => true,
  ) {
    features.push(this);
  }

  /** False for good once a method is missing: half a feature could give a wrong number. */
  get active(): boolean {
    return this.#installed && this.isWanted();
  }

  fail(error: unknown): void {
    if (!this.failure) console.warn(this.name, error);
    this.failure ??= error instanceof Refusal ? error.reason : String(error);
    this.#warn();
  }

  /** Runs a task, which may be asynchronous, if the feature is active. It never throws or rejects. */
  attempt<Result>(task: () => Result): Result | undefined {
    if (!this.active) return undefined;
    try {
      const result = task();
      return result instanceof Promise ? (result.catch((error) => this.fail(error)) as Result) : result;
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }

  on(hook: string, listener: (...args: never[]) => unknown): void {
    listen(hook, (...args) => this.attempt(() => listener(...args)));
  }

  before(path: string, task: (self: never, ...args: never[]) => unknown): void {
    this.#wrap(path, (self, next, args) => {
      this.attempt(() => task(self as never, ...(args as never[])));
      return next(...args);
    });
  }

  after(path: string, task: (self: never, ...args: never[]) => unknown): void {
    this.#wrap(path, (self, next, args) => {
      const result = next(...args);
      this.attempt(() => task(self as never, ...(args as never[])));
      return result;
    });
  }

  /** `task` must call `next` once. If `task` itself fails, the host's own result is used. */
  around(path: string, task: (self: never, next: never, ...args: never[]) => unknown): void {
    this.#wrap(path, (self, next, args) => {
      if (!this.active) return next(...args);
      let hosts: (() => unknown) | undefined;
      const tracked = (...passed: unknown[]): unknown => {
        try {
          const result = next(...passed);
          hosts = () => result;
          return result;
        } catch (error) {
          hosts = () => {
            throw error;
          };
          throw error;
        }
      };
      const recover = (error: unknown): unknown => {
        // An error of the host's own is thrown on from here, and is not ours to report.
        const result = hosts ? hosts() : next(...args);
        if (result instanceof Promise) void result.then(() => this.fail(error), Boolean);
        else this.fail(error);
        return result;
      };
      try {
        const result = task(self as never, tracked as never, ...(args as never[]));
        return result instanceof Promise ? result.catch(recover) : result;
      } catch (error) {
        return recover(error);
      }
    });
  }

  /** The element that the feature needs in a host's page. Without it the feature is reported. */
  anchor(root: ParentNode, selector: string): HTMLElement | null {
    const element = root.querySelector<HTMLElement>(selector);
    if (!element) this.fail(new Refusal(text("feature.noAnchor", { selector })));
    return element;
  }

  #wrap(path: string, wrapper: Parameters<typeof wrapMethod>[1]): void {
    try {
      wrapMethod(path, wrapper);
    } catch {
      this.#installed = false;
      this.failure ??= text("feature.noMethod", { path });
      // No wrapper will ever run to say so. The GM hears of it now, or when the feature is switched on.
      const warnIfWanted = (): unknown => this.isWanted() && this.#warn();
      void whenReady().then(warnIfWanted);
      listen(CHANGED_HOOK, warnIfWanted);
    }
  }

  #warn(): void {
    if (this.warned) return;
    this.warned = true;
    warnGm(text("feature.stoodDown", { feature: text(`features.${this.name}`), cause: this.failure ?? "" }));
  }
}
