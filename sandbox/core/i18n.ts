import { fail } from "./failures";
import { type Data, getProperty, mergeObject } from "./objects";

const translations: Data = {};
let loaded = false;

/** Ordinary text may be localised too, and comes back as it is. Only something shaped like a key must exist. */
const KEY_SHAPE = /^[A-Z][A-Z0-9]+(\.[\w-]*)+$/;

export function loadTranslations(files: object[]): void {
  for (const file of files) mergeObject(translations, file);
  loaded = true;
}

export const i18n = {
  lang: "en",
  translations,

  has(key: string): boolean {
    return typeof getProperty(translations, key) === "string";
  },

  localize(key: string): string {
    const text = getProperty(translations, key);
    if (typeof text === "string") return text;
    if (KEY_SHAPE.test(key)) fail(loaded ? `Unknown language key ${key}` : `${key} was localised before i18nInit`);
    return key;
  },

  /** Values are not escaped. */
  format(key: string, data: object = {}): string {
    return i18n.localize(key).replace(/{([^}]+)}/g, (_, name: string) => {
      const value: unknown = Reflect.get(data, name);
      if (value === undefined) fail(`The text ${key} was given no value for {${name}}`);
      return String(value);
    });
  },

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(i18n.lang, { style, type });
  },
};
