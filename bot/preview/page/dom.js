/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Builds an element. Strings become text nodes, never markup; empty children are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties those that are undefined stay unset
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, Object.fromEntries(Object.entries(properties).filter(([, value]) => value !== undefined)));
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @param {string} href a web address
 * @param {...Child} children
 * @returns {HTMLAnchorElement}
 */
export function link(href, ...children) {
  return el("a", { href, target: "_blank", rel: "noreferrer" }, ...children);
}
