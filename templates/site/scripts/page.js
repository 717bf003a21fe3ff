// Small conveniences over the page, and what it remembers.
/* exported all, make, memory, root */

/** The way from this page to the top of the site. */
const root = document.documentElement.dataset.root ?? "";

/** @param {string} selector @param {ParentNode} within */
function all(selector, within = document) {
  return [...within.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement);
}

/** An element with these children. Strings are only ever text.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Partial<HTMLElementTagNameMap[K]>} properties @param {(Node | string)[]} children */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Pages opened from disk all share one store, so each edition keeps to its own keys.
 * A browser that allows no storage simply forgets. */
const memory = {
  /** @param {string} name */
  key: (name) => `dreadpress ${document.documentElement.dataset.edition} ${name}`,

  /** @template T @param {string} name @param {T} otherwise @returns {T} */
  recall(name, otherwise) {
    try {
      return JSON.parse(localStorage.getItem(this.key(name)) ?? "null") ?? otherwise;
    } catch {
      return otherwise;
    }
  },

  /** @param {string} name @param {unknown} value */
  keep(name, value) {
    try {
      localStorage.setItem(this.key(name), JSON.stringify(value));
    } catch {
      // nothing is lost but the memory
    }
  },
};

// This runs before the page is drawn, so that neither the theme nor the controls flash.
document.documentElement.classList.add("scripted");
document.documentElement.dataset.theme = memory.recall("theme", "");

addEventListener("DOMContentLoaded", () => {
  const [toggle] = all("#theme");
  const { dataset } = document.documentElement;
  const isDark = () => (dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
  toggle.ariaPressed = String(isDark());
  toggle.addEventListener("click", () => {
    memory.keep("theme", (dataset.theme = isDark() ? "light" : "dark"));
    toggle.ariaPressed = String(isDark());
  });
});
