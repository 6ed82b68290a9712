type Method = (this: unknown, ...args: unknown[]) => unknown;

interface LibWrapper {
  register(id: string, path: string, wrapper: Method, type: string): unknown;
}

/** Runs in the page before any other script, so it may use nothing from outside itself. */
export function installProbe(): void {
  const tools: typeof probe = {
    get api() {
      return game.modules.get("variant-progression").api;
    },
    bypass: false,
    call<Result>(name: string, ...args: unknown[]) {
      const member = name.split(".").reduce<unknown>((owner, key) => Reflect.get(owner as object, key), tools.api);
      return (member as Method)(...args) as Promise<Result>;
    },
    async visit(name, actor) {
      await (await tools.api.open(name, actor)).close();
    },
    async answerAll(actor) {
      for (;;) {
        const [next] = (await tools.api.pending(actor)).flatMap(({ id, optional, options }) =>
          optional ? [] : options.filter(({ disabled }) => !disabled).map(({ value }) => ({ id, value })),
        );
        if (!next) return;
        await tools.api.choose(actor, next.id, next.value);
      }
    },
    async watch(task) {
      // A message that keeps posting itself runs between any two tasks, so its longest gap is the longest task.
      const { port1, port2 } = new MessageChannel();
      const start = performance.now();
      let [last, blocked] = [start, 0];
      const beat = (): void => {
        const now = performance.now();
        [last, blocked] = [now, Math.max(blocked, now - last)];
        port2.postMessage(0);
      };
      port1.onmessage = beat;
      beat();
      await task();
      beat();
      port1.close();
      return { ms: last - start, blocked };
    },
    median: (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN,
  };

  let library: LibWrapper | undefined;
  const switchable = (real: LibWrapper): LibWrapper => ({
    register: (id, path, wrapper, type) =>
      real.register(
        id,
        path,
        function (wrapped, ...args) {
          return tools.bypass ? (wrapped as Method).apply(this, args) : wrapper.call(this, wrapped, ...args);
        },
        type,
      ),
  });
  Object.defineProperties(globalThis, {
    probe: { value: tools },
    libWrapper: { get: () => library, set: (real: LibWrapper) => (library = switchable(real)) },
  });
}
