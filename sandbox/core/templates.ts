import Handlebars from "handlebars";
import { refuse } from "./failures";
import { i18n } from "./i18n";
import type { Data } from "./objects";
import { escapeHTML } from "./utils";

type Options = Handlebars.HelperOptions;

const compiled = new Map<string, Handlebars.TemplateDelegate>();
const operands = (args: unknown[]): unknown[] => args.slice(0, -1);

function selectOptions(choices: object, { hash }: Options): Handlebars.SafeString {
  const { selected, blank, localize, valueAttr = "value", labelAttr = "label", nameAttr } = hash;
  if (nameAttr) refuse("selectOptions has no nameAttr on Foundry 14: use valueAttr");
  const chosen = [selected].flat().map(String);
  const options = Object.entries(choices).map(([key, choice]: [string, string | Data]) => {
    const {
      [valueAttr]: value = key,
      [labelAttr]: label,
      disabled,
    } = typeof choice === "object" ? choice : { [labelAttr]: choice };
    const state = `${chosen.includes(String(value)) ? " selected" : ""}${disabled ? " disabled" : ""}`;
    return `<option value="${escapeHTML(value)}"${state}>${escapeHTML(localize ? i18n.localize(String(label)) : label)}</option>`;
  });
  if (typeof blank === "string")
    options.unshift(`<option value="">${escapeHTML(localize ? i18n.localize(blank) : blank)}</option>`);
  return new Handlebars.SafeString(options.join(""));
}

Handlebars.registerHelper({
  localize: (key: unknown, { hash }: Options) =>
    Object.keys(hash).length ? i18n.format(String(key), hash) : i18n.localize(String(key)),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  // Foundry's concat marks its result as safe, so it does not escape users' text.
  concat: (...args: unknown[]) => new Handlebars.SafeString(operands(args).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  object: ({ hash }: Options) => hash,
  numberFormat: (value: unknown, { hash: { decimals = 0, sign } }: Options) =>
    `${sign && Number(value) >= 0 ? "+" : ""}${Number(value).toFixed(decimals)}`,
  selectOptions,
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  not: (value: unknown) => !value,
  and: (...args: unknown[]) => operands(args).every(Boolean),
  or: (...args: unknown[]) => operands(args).some(Boolean),
});

/** Compiles a template that came in the table's own bundle. Like every loaded template, it is a partial too. */
export function registerTemplate(path: string, source: string): Handlebars.TemplateDelegate {
  const template = Handlebars.compile(source, { preventIndent: true });
  compiled.set(path, template);
  Handlebars.registerPartial(path, template);
  return template;
}

async function fetchTemplate(path: string): Promise<string> {
  if (path.startsWith("/")) refuse(`The template path ${path} would miss a server's route prefix`);
  const response = await fetch(path);
  return response.ok ? response.text() : refuse(`There is no template at ${path}`);
}

export async function getTemplate(path: string, id?: string): Promise<Handlebars.TemplateDelegate> {
  const template = compiled.get(path) ?? registerTemplate(path, await fetchTemplate(path));
  if (id) Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Handlebars.TemplateDelegate[]> {
  return Promise.all(
    Object.entries(paths).map(([id, path]) => getTemplate(path, Array.isArray(paths) ? undefined : id)),
  );
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  try {
    return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
  } catch (error) {
    return refuse(`The template ${path} failed: ${error}`);
  }
}

registerTemplate(
  "templates/generic/form-footer.hbs",
  `<footer class="form-footer">{{#each buttons}}
    <button type="{{ifThen type type "button"}}" class="{{cssClass}}" {{#if name}}name="{{name}}"{{/if}} {{#if action}}data-action="{{action}}"{{/if}} {{disabled this.disabled}}>
      {{#if icon}}<i class="{{icon}}" inert></i>{{/if}}<span>{{localize label}}</span></button>{{/each}}</footer>`,
);
registerTemplate(
  "templates/generic/tab-navigation.hbs",
  `<nav class="sheet-tabs tabs">{{#each tabs}}<a class="{{cssClass}}" data-action="tab" data-group="{{group}}" data-tab="{{id}}">
    {{#if icon}}<i class="{{icon}}" inert></i>{{/if}}<span>{{localize label}}</span></a>{{/each}}</nav>`,
);
