/** Everything that Foundry would have let pass, or only logged, and that the table counts as a fault. */
export const failures: string[] = [];

export function fail(message: string, cause?: unknown): void {
  const text = cause === undefined ? message : `${message}: ${cause instanceof Error ? cause.stack : String(cause)}`;
  if (failures.includes(text)) return;
  failures.push(text);
  console.error(`Practice table | ${text}`);
}

/** Records a failure that is an exception in Foundry too, so that catching it does not hide it. */
export function refuse(message: string): never {
  fail(message);
  throw new Error(message);
}

let preparing = 0;

/** Runs data preparation. Like Foundry, it swallows an error and leaves the document half prepared. */
export function whilePreparing(document: { uuid: string; prepareData(): void }): void {
  preparing += 1;
  try {
    document.prepareData();
  } catch (error) {
    fail(`Data preparation failed for ${document.uuid}`, error);
  } finally {
    preparing -= 1;
  }
}

export function refuseDuringPreparation(write: string): void {
  if (preparing > 0) refuse(`${write} was written during data preparation`);
}
