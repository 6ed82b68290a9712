import { MODULE_ID } from "./module";

export type Method = (this: unknown, ...args: unknown[]) => unknown;
export type Wrapper = (self: unknown, next: Method, args: unknown[]) => unknown;

type Members = Record<string, Method> | undefined;

declare const libWrapper: { register(id: string, path: string, wrapper: Method, type: "WRAPPER"): void } | undefined;

const chains = new Map<string, Wrapper[]>();

/** Wraps the method at a global path, or throws if there is none. The first wrapper of a method runs outermost. */
export function wrapMethod(path: string, wrapper: Wrapper): void {
  // libWrapper takes one registration for each method from a package, so ours share one.
  if (chains.get(path)?.push(wrapper)) return;
  const steps = path.split(".");
  const name = steps.pop() ?? "";
  // Foundry's `getProperty` stops at a class.
  const owner = steps.reduce<unknown>((parent, step) => (parent as Members)?.[step], globalThis) as Members;
  const original = owner?.[name];
  if (!owner || typeof original !== "function") throw new TypeError(path);

  const chain = [wrapper];
  function run(self: unknown, method: Method, args: unknown[], index = 0): unknown {
    const link = chain[index];
    return link ? link(self, (...passed) => run(self, method, passed, index + 1), args) : method.apply(self, args);
  }
  if (typeof libWrapper === "undefined") {
    // An inherited method is looked up at each call, so that later wrappers of the parent class still run.
    const holder = Object.hasOwn(owner, name) ? { [name]: original } : (Object.getPrototypeOf(owner) as typeof owner);
    owner[name] = function (...args) {
      return run(this, holder[name] ?? original, args);
    };
  } else {
    const entry: Method = function (wrapped, ...args) {
      return run(this, wrapped as Method, args);
    };
    libWrapper.register(MODULE_ID, path, entry, "WRAPPER");
  }
  chains.set(path, chain);
}
