import { explain } from "../foundry/i18n";

type Action = (...args: never[]) => unknown;

export type Lazy<Actions, Name extends keyof Actions> = {
  [Key in Name]: Actions[Key] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** API members that fetch their code on first use, and reject with an `Error` in the user's language. */
export function lazily<Name extends string, Actions extends Record<Name, Action>>(
  load: () => Promise<Actions>,
  ...names: Name[]
): Lazy<Actions, Name> {
  const member =
    (name: Name) =>
    async (...args: never[]): Promise<unknown> => {
      try {
        return await (await load())[name](...args);
      } catch (cause) {
        throw new Error(explain(cause), { cause });
      }
    };
  return Object.fromEntries(names.map((name) => [name, member(name)])) as Lazy<Actions, Name>;
}
