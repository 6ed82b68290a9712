import type { Page } from "playwright-core";

/** Holds back each of this tab's writes to one kind of document, as a slow connection would. */
export function delayWrites(page: Page, name: string, milliseconds: number) {
  return page.evaluate(
    ([name, milliseconds]) => {
      const { documentClass } = CONFIG[name];
      for (const method of ["createDocuments", "updateDocuments"]) {
        const write = documentClass[method];
        documentClass[method] = async (...args) => {
          await new Promise((resolve) => setTimeout(resolve, milliseconds));
          return write.apply(documentClass, args);
        };
      }
    },
    [name, milliseconds],
  );
}

/** Lets this many more writes through. Later ones never return, as when the connection has dropped. */
export function disconnectAfter(page: Page, writes: number) {
  return page.evaluate((writes) => {
    const request = navigator.locks.request.bind(navigator.locks);
    navigator.locks.request = (...args) => {
      if (writes-- > 0) return request(...args);
      globalThis.disconnected = true;
      return new Promise(() => {});
    };
  }, writes);
}
