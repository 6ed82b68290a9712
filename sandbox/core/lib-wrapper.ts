import { refuse } from "./failures";
import { game } from "./game";
import { Hooks } from "./hooks";

type Method = (this: unknown, ...args: unknown[]) => unknown;

const registrations = new Set<string>();
let initialised = false;

function register(packageId: string, target: string, wrapper: Method, type = "MIXED"): number {
  if (!initialised) refuse("libWrapper refuses wrappers before init");
  if (registrations.has(`${packageId} ${target}`))
    refuse(`${packageId} has already registered a wrapper for ${target}`);
  const path = target.split(".");
  const name = path.pop() ?? target;
  const owner = path.reduce<object>((holder, key) => Object(Reflect.get(holder, key)), globalThis) as Record<
    string,
    Method
  >;
  if (typeof owner[name] !== "function") throw new Error(`libWrapper cannot find ${target}`);
  const own = Object.hasOwn(owner, name) ? owner[name] : undefined;
  owner[name] = function (...args) {
    let chained = false;
    const wrapped = (...given: unknown[]): unknown => {
      chained = true;
      return Reflect.apply(own ?? Object.getPrototypeOf(owner)[name], this, given);
    };
    const result = wrapper.apply(this, type === "OVERRIDE" ? args : [wrapped, ...args]);
    if (type === "WRAPPER" && !chained && !(result instanceof Promise))
      refuse(`The WRAPPER for ${target} did not call the wrapped method`);
    return result;
  };
  return registrations.add(`${packageId} ${target}`).size;
}

/** The part of the libWrapper module that a package meets: `register`, and what it refuses. */
export function installLibWrapper(): void {
  game.modules.set("lib-wrapper", { id: "lib-wrapper", title: "libWrapper", version: "1.13.5", active: true });
  Object.assign(globalThis, { libWrapper: { register, WRAPPER: "WRAPPER", MIXED: "MIXED", OVERRIDE: "OVERRIDE" } });
  Hooks.once("init", () => (initialised = true));
}
