// Makes the screen's elements, and brings those on the page up to date with them.
/* global say */
/* exported button, chips, el, fold, patch, stepper, typedLine */

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

const HANDLERS = /** @type {const} */ (["onclick", "onchange", "oninput", "onsubmit"]);

/** Strings are only ever text. @param {string} tag @param {Attributes} attributes @param {(Child | Child[])[]} children */
function el(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (name.startsWith("aria-") && value !== undefined) element.setAttribute(name, String(value));
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.flat().flatMap((child) => child || []));
  return element;
}

/** Makes an element's children like these, and keeps those that it can, so that focus, scrolling and a tap in progress survive.
 * One with another `data-key` is never kept. @param {Element} parent @param {Node[]} wanted */
function patch(parent, wanted) {
  const had = [...parent.childNodes];
  had.slice(wanted.length).forEach((each) => each.remove());
  wanted.forEach((fresh, place) => {
    const old = had[place];
    if (!old) parent.append(fresh);
    else if (old instanceof HTMLElement && fresh instanceof HTMLElement && old.tagName === fresh.tagName && old.dataset.key === fresh.dataset.key) update(old, fresh);
    else if (!(old instanceof Text && old.isEqualNode(fresh))) old.replaceWith(fresh);
  });
}

/** @param {HTMLElement} old @param {HTMLElement} fresh */
function update(old, fresh) {
  const isBeingTyped = old === document.activeElement && old.getAttribute("value") === fresh.getAttribute("value");
  const chosen = fresh instanceof HTMLSelectElement ? fresh.value : "";
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  for (const name of HANDLERS) Object.assign(old, { [name]: fresh[name] });
  patch(old, [...fresh.childNodes]);
  if (old instanceof HTMLSelectElement) old.value = chosen;
  if (!(old instanceof HTMLInputElement && fresh instanceof HTMLInputElement) || old.type === "file") return;
  old.checked = fresh.checked;
  if (!isBeingTyped && old.value !== fresh.value) old.value = fresh.value;
}

/** @param {Child | Child[]} words @param {() => unknown} onclick @param {Attributes} more */
function button(words, onclick, more = {}) {
  return el("button", { type: "button", onclick: () => void onclick(), ...more }, words);
}

/** @param {string} key @param {string} summary @param {(Child | Child[])[]} children */
function fold(key, summary, ...children) {
  return el("details", { "data-key": key }, el("summary", {}, summary), ...children);
}

/** A box and its button. @param {string} label @param {string} words @param {(typed: string) => unknown} take */
function typedLine(label, words, take, inputmode = "text") {
  const box = el("input", { type: "text", name: "typed", inputmode, autocomplete: "off", required: true, "aria-label": label, placeholder: label });
  /** What is refused stays, to be mended. @param {SubmitEvent & {target: HTMLFormElement}} event */
  function onsubmit(event) {
    event.preventDefault();
    const typed = String(new FormData(event.target).get("typed"));
    if (take(typed)) event.target.reset();
  }
  return el("form", { class: "answer", onsubmit }, box, el("button", {}, words));
}

/** One of a few, each a tap away. @param {string} label @param {[string, string][]} options values and their words
 * @param {string} chosen @param {(value: string) => unknown} choose */
function chips(label, options, chosen, choose) {
  const made = options.map(([value, words]) => button(words, () => choose(value), { "aria-pressed": value === chosen, "data-value": value }));
  return el("div", { class: "chips", role: "group", "aria-label": label }, el("span", { "aria-hidden": true }, label), made);
}

/** A number that is tapped up and down, or typed. `step` is given 1 or -1.
 * @param {string} words @param {string} label @param {Band} band @param {string} value
 * @param {(by: number) => unknown} step @param {(typed: string) => unknown} type */
function stepper(words, label, { min, max }, value, step, type) {
  const inputmode = min !== null && min >= 0 ? "decimal" : "text";
  /** @param {number} by @param {number | null} end @param {string} key */
  const stepping = (by, end, key) =>
    button(by < 0 ? "−" : "+", () => step(by), { "aria-label": say(key, { track: label }), "aria-disabled": value === String(end), "data-repeats": true });
  return el(
    "div",
    { class: "counter" },
    el("span", { "aria-hidden": true }, words),
    stepping(-1, min, "script.cast.lower"),
    el("input", { type: "text", inputmode, autocomplete: "off", "aria-label": label, value, onchange: (event) => type(event.target.value) }),
    stepping(1, max, "script.cast.raise"),
  );
}
