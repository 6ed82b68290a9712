import { type Data, deepClone, isPlainObject } from "../objects";
import type { FormDataExtended } from "./form-data";
import type { Position } from "./frame";

export interface HeaderControl {
  label: string;
  icon: string;
  action?: string;
  visible?: boolean | (() => boolean);
  onClick?(event: MouseEvent): unknown;
}

type ActionHandler = (event: MouseEvent, target: HTMLElement) => unknown;

export interface ApplicationOptions {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string;
    controls: HeaderControl[];
    resizable: boolean;
    contentTag: string;
    contentClasses: string[];
  };
  actions: Record<string, ActionHandler | { handler: ActionHandler }>;
  form: {
    handler?(event: Event, form: HTMLFormElement, formData: FormDataExtended): unknown;
    submitOnChange: boolean;
    closeOnSubmit: boolean;
  };
  position: Position;
}

export interface RenderOptions {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string };
}

export interface TabGroup {
  tabs: { id: string; icon?: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

export const BASE_OPTIONS: Omit<ApplicationOptions, "uniqueId"> = {
  id: "app-{id}",
  classes: [],
  tag: "div",
  window: {
    frame: true,
    positioned: true,
    title: "",
    icon: "",
    controls: [],
    resizable: false,
    contentTag: "section",
    contentClasses: [],
  },
  actions: {},
  form: { submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
};

/** Objects merge, arrays concatenate, and other values are replaced. */
export function mergeOptions(target: Data, other: object): Data {
  for (const [key, value] of Object.entries(other)) {
    const current = target[key];
    if (Array.isArray(current) && Array.isArray(value)) current.push(...value);
    else if (isPlainObject(current) && isPlainObject(value)) mergeOptions(current, value);
    else target[key] = deepClone(value);
  }
  return target;
}
