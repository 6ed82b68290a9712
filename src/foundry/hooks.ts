/** Hook names as strings: most of those that we hear belong to a system, and Foundry's types do not list them. */
interface HookBus {
  on(name: string, listener: (...args: never[]) => unknown): number;
  off(name: string, id: number): void;
  callAll(name: string, ...args: unknown[]): void;
}

const bus = (): HookBus => Hooks as unknown as HookBus;

/** Returns the function that stops listening. */
export function listen(name: string, listener: (...args: never[]) => unknown): () => void {
  const id = bus().on(name, listener);
  return () => bus().off(name, id);
}

export function announce(name: string, ...args: unknown[]): void {
  bus().callAll(name, ...args);
}

export function whenReady(): Promise<unknown> {
  return new Promise((resolve) => (game.ready ? resolve(true) : Hooks.once("ready", () => resolve(true))));
}
