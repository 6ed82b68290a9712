import type { Data } from "../objects";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function valueOf(control: Control): unknown {
  const { dtype } = control.dataset;
  const numeric = dtype === "Number" || (!dtype && ["number", "range"].includes(control.type));
  const cast = (text: string): unknown => {
    if (numeric) return text === "" ? null : Number(text);
    if (dtype === "JSON") return JSON.parse(text);
    return dtype === "Boolean" ? text === "true" : text;
  };
  if (control instanceof HTMLSelectElement && control.multiple)
    return [...control.selectedOptions].map(({ value }) => cast(value));
  if (!(control instanceof HTMLInputElement) || control.type !== "checkbox") return cast(control.value);
  if (!control.hasAttribute("value")) return control.checked;
  return control.checked ? cast(control.value) : null;
}

/** A form's typed values under flat keys. Disabled controls are left out, and a repeated name gives an array. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    super(form);
    const controls = [...form.querySelectorAll<Control>(":is(input, select, textarea)[name]:enabled")];
    for (const name of new Set(controls.map((control) => control.name))) {
      const named = controls.filter((control) => control.name === name);
      if (named[0]?.type === "radio") {
        const checked = named.find((control) => control.matches(":checked"));
        this.object[name] = checked ? valueOf(checked) : null;
      } else this.object[name] = named.length > 1 ? named.map(valueOf) : named.map(valueOf)[0];
    }
  }
}
