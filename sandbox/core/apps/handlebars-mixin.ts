import { refuse } from "../failures";
import { loadTemplates, renderTemplate } from "../templates";
import { parseElements } from "../utils";
import type { ApplicationV2 } from "./application-v2";
import { preservingState } from "./frame";
import type { RenderOptions } from "./options";

export interface Part {
  template: string;
  templates?: string[];
  id?: string;
  classes?: string[];
  scrollable?: string[];
  root?: boolean;
}

type Rendered = Record<string, HTMLElement>;

function defineMixin(Base: typeof ApplicationV2) {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    #descriptors: Record<string, Part> = {};

    get parts(): Rendered {
      const elements = this.element?.querySelectorAll<HTMLElement>("[data-application-part]") ?? [];
      return Object.fromEntries([...elements].map((element) => [element.dataset.applicationPart, element]));
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return { ...(this.constructor as typeof HandlebarsApplication).PARTS };
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    async _preparePartContext(partId: string, context: object, _options: RenderOptions): Promise<object> {
      return Object.assign(context, { partId: `${this.id}-${partId}` });
    }

    override async _renderHTML(context: object, options: RenderOptions): Promise<Rendered> {
      const rendered: Rendered = {};
      for (const id of options.parts ?? []) {
        const part = this.#descriptors[id] ?? refuse(`${this.constructor.name} has no part "${id}"`);
        await loadTemplates([part.template, ...(part.templates ?? [])]);
        const html = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
        const [element, ...extra] = parseElements(part.root ? `<div>${html}</div>` : html);
        if (!element || extra.length > 0) refuse(`Template part "${id}" must render a single HTML element`);
        element.dataset.applicationPart = id;
        element.classList.add(...(part.classes ?? []));
        if (part.id) element.id = `${this.id}-${part.id}`;
        rendered[id] = element;
      }
      return rendered;
    }

    override _replaceHTML(rendered: Rendered, content: HTMLElement, options: RenderOptions): void {
      for (const [id, element] of Object.entries(rendered)) {
        const { root, scrollable = [] } = this.#descriptors[id] ?? {};
        const prior = root ? content : this.parts[id];
        if (!prior) content.append(element);
        else
          preservingState(prior, scrollable, () => {
            if (root) content.replaceChildren(...element.children);
            else prior.replaceWith(element);
            return root ? content : element;
          });
        this._attachPartListeners(id, root ? content : element, options);
      }
    }

    _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {}
  };
}

type Mixed<Base extends new (options: never) => ApplicationV2> = Omit<ReturnType<typeof defineMixin>, "prototype"> &
  (new (...args: ConstructorParameters<Base>) => InstanceType<Base> & InstanceType<ReturnType<typeof defineMixin>>);

export function HandlebarsApplicationMixin<Base extends new (options: never) => ApplicationV2>(
  base: Base,
): Mixed<Base> {
  return defineMixin(base as never) as never;
}
