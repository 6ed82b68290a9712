/** Books print a minus as a dash, which `Number` cannot read. */
export function withPlainMinus(text: string): string {
  return text.replace(/[−–—‐]/g, "-");
}
