export const MODULE_ID = "variant-progression";

/** Fired on every client when one of the module's settings has changed, and again once actors show the change. */
export const CHANGED_HOOK = `${MODULE_ID}.changed`;

export function templatePath(name: string): string {
  return `modules/${MODULE_ID}/templates/${name}.hbs`;
}

export function renderTemplate(name: string, data: object): Promise<string> {
  return foundry.applications.handlebars.renderTemplate(templatePath(name), data as Record<string, unknown>);
}
