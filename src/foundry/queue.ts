const tails = new Map<string, Promise<unknown>>();

/** Runs this client's tasks on one record in turn, so that a double click sees the first click's result. */
export function inTurn<Result>(record: string, task: () => Promise<Result>): Promise<Result> {
  const result = (tails.get(record) ?? Promise.resolve()).then(task);
  const release = (): void => {
    if (tails.get(record) === tail) tails.delete(record);
  };
  const tail = result.then(release, release);
  tails.set(record, tail);
  return result;
}
