/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children Strings stay text.
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** @param {string} label @param {() => void} onClick */
export function button(label, onClick) {
  return Object.assign(element("button", "", label), { type: "button", onclick: onClick });
}

/** A part that the build always writes. @param {ParentNode} parent @param {string} selector */
export function part(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

/** @param {string} selector @param {ParentNode} parent @returns {HTMLElement[]} */
export function all(selector, parent = document) {
  return Array.from(parent.querySelectorAll(selector));
}
