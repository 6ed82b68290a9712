function slugify(this: string, { replacement = "-", strict = false } = {}): string {
  const plain = this.normalize("NFD")
    .replace(/\p{Mark}/gu, "")
    .trim()
    .toLowerCase();
  const slug = plain.replace(/[\s-]+/g, replacement);
  return strict ? slug.replace(new RegExp(`[^a-z0-9${replacement}]`, "g"), "") : slug;
}

/** The few of Foundry's additions to built-in objects that the module or a system relies on. */
export function extendPrimitives(): void {
  Object.defineProperty(String.prototype, "slugify", { value: slugify });
  Object.assign(Math, {
    clamp: (value: number, least: number, most: number) => Math.min(Math.max(value, least), most),
  });
}
