// What the benchmarks use of the practice table's globals, inside `page.evaluate`.

interface BenchActor {
  readonly id: string;
  readonly uuid: string;
  readonly name: string;
  readonly type: string;
  readonly _source: object;
  readonly sheet: BenchWindow;
  reset(): void;
  clone(): BenchActor;
  toObject(): object;
  update(changes: object): Promise<unknown>;
  delete(): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: object[]): Promise<unknown[]>;
}

interface BenchWindow {
  readonly element: HTMLElement;
  render(force?: boolean): Promise<unknown>;
  close(): Promise<unknown>;
}

interface BenchChoice {
  readonly id: string;
  readonly optional: boolean;
  readonly options: { value: string; disabled?: string }[];
}

interface BenchApi {
  configure(patch: object): Promise<void>;
  pending(actor: BenchActor): Promise<BenchChoice[]>;
  choose(actor: BenchActor, id: string, value: unknown): Promise<void>;
  open(name: string, actor?: BenchActor): Promise<BenchWindow>;
}

declare const game: {
  readonly actors: { readonly contents: BenchActor[]; getName(name: string): BenchActor };
  readonly modules: { get(id: string): { api: BenchApi } };
};
declare const Actor: { createDocuments(data: object[]): Promise<BenchActor[]> };
declare const sandbox: { readonly writes: number; settled(): Promise<void> };

/** Installed by `probe.ts`. */
declare const probe: {
  readonly api: BenchApi;
  /** While true, the module's wrappers are passed over, as if it were not installed. */
  bypass: boolean;
  /** Calls any member of the API by its dotted name. */
  call<Result = unknown>(name: string, ...args: unknown[]): Promise<Result>;
  /** Opens a window and closes it again. */
  visit(name: string, actor?: BenchActor): Promise<void>;
  /** Makes every owed choice, with its first legal option. */
  answerAll(actor: BenchActor): Promise<void>;
  /** Milliseconds that the task took, and the longest that the page was blocked meanwhile. */
  watch(task: () => unknown): Promise<{ ms: number; blocked: number }>;
  median(values: number[]): number;
};
