type Field = HTMLInputElement | HTMLTextAreaElement;

const FOCUSED_FIELD = ":is(textarea, input:is([type=text], [type=number], [type=search])):focus";

/** The field that has the caret, and the one that stands for it in a new drawing. */
export interface FieldInUse {
  readonly field: Field;
  readonly twin: Field;
}

export function fieldInUse(shown: HTMLElement, drawn: readonly ParentNode[]): FieldInUse | undefined {
  const field = shown.querySelector<Field>(FOCUSED_FIELD);
  if (!field) return undefined;
  const key = field.id ? "id" : "name";
  const selector = `${field.localName}[${key}="${CSS.escape(field[key])}"]`;
  const twin = drawn.map((part) => part.querySelector<Field>(selector)).find(Boolean);
  return twin ? { field, twin } : undefined;
}

/**
 * Once the new drawing is shown, lets typing go on where it was. The old element itself is put back, because a number
 * field's caret can be neither read nor set. A field whose value has changed is selected instead.
 */
export function resumeTyping({ field, twin }: FieldInUse): void {
  if (field.value !== twin.value) {
    twin.focus({ preventScroll: true });
    twin.select();
    return;
  }
  for (const name of field.getAttributeNames()) if (!twin.hasAttribute(name)) field.removeAttribute(name);
  for (const { name, value } of twin.attributes)
    if (field.getAttribute(name) !== value) field.setAttribute(name, value);
  twin.replaceWith(field);
  field.focus({ preventScroll: true });
}
