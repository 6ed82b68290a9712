/** A sentence that is not yet in any language: a key under `VP.` in the language file, and its placeholders. */
export interface Text {
  readonly key: string;
  readonly data?: TextData;
}

/** A plain string is somebody's own words, such as a name, and is shown as it is. */
export type Label = Text | string;

/** A list is joined in the user's language: "a, b and c". */
export type TextData = Readonly<Record<string, Label | number | readonly Label[]>>;

export function text(key: string, data?: TextData): Text {
  return data ? { key, data } : { key };
}

/** Thrown for input that the rules do not allow. Windows and the API put `reason` into the user's language. */
export class Refusal extends Error {
  constructor(readonly reason: Text) {
    super(`${reason.key} ${JSON.stringify(reason.data ?? {})}`);
  }
}

export function refuse(key: string, data?: TextData): never {
  throw new Refusal(text(key, data));
}
