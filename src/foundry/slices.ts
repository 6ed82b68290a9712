import { escapeHtml } from "./i18n";

/** Well under the 50 ms at which a task is felt, to leave room for one slow actor. */
const SLICE_MS = 12;
const SHOW_PROGRESS_FROM = 100;

/** A message, unlike a timer, is not held back in a background tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  }).finally(() => port1.close());
}

/** Works through a list without blocking the page. With a label, a long list shows its progress. */
export async function inSlices<Item>(
  items: readonly Item[],
  work: (item: Item) => unknown,
  label?: string,
): Promise<void> {
  const shown = label !== undefined && items.length >= SHOW_PROGRESS_FROM;
  const bar = shown ? ui.notifications?.info(escapeHtml(label), { progress: true, console: false }) : undefined;
  try {
    let deadline = 0;
    for (const [index, item] of items.entries()) {
      if (performance.now() > deadline) {
        bar?.update({ pct: index / items.length });
        await nextTask();
        deadline = performance.now() + SLICE_MS;
      }
      const result = work(item);
      if (result instanceof Promise) await result;
    }
  } finally {
    bar?.update({ pct: 1 });
  }
}
