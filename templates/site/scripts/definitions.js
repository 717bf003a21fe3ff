// Opens a term or a rule in place, from the <template> that the page holds for it.
// A click, a tap or Enter opens it, and a second one follows the link. A term also shows on hover.
//
// Before it opens, the link sends an `open-rule` event, which bubbles. Its `detail.id` is the id of
// the roll, guide or term, or `rule.ID` for a track, chart or formula. A script that has something
// better to do with the link, such as making the roll, calls `preventDefault()`.
/* global all, make, say */

{
  const GAP = 8;
  const templates = new Map([...document.querySelectorAll("template")].map((each) => [each.dataset.defines, each.content]));
  const card = make("div", { id: "definition", popover: "manual", tabIndex: -1 });
  all("main")[0].append(card);
  /** @type {HTMLAnchorElement | null} */ let shownFor = null;
  const isPinned = () => shownFor !== null && card.role === "dialog";

  /** The link that an event is on, if it opens in place. @param {Event} event */
  function linkOf({ target }) {
    const link = target instanceof Element && target.closest("a[data-opens]");
    return link instanceof HTMLAnchorElement && !card.contains(link) ? link : null;
  }

  function hide() {
    if (card.contains(document.activeElement)) shownFor?.focus({ preventScroll: true });
    shownFor?.removeAttribute("aria-describedby");
    shownFor = null;
    card.togglePopover(false);
  }

  /** Below the link, or above it if there is more room there. @param {HTMLElement} link */
  function place(link) {
    const line = link.getBoundingClientRect();
    const room = { above: line.top - GAP, below: innerHeight - line.bottom - GAP };
    Object.assign(card.style, { maxHeight: "", left: "0" });
    const isBelow = card.offsetHeight <= room.below || room.below >= room.above;
    card.style.maxHeight = `${isBelow ? room.below : room.above}px`;
    const left = Math.max(GAP, Math.min(line.left, document.documentElement.clientWidth - card.offsetWidth - GAP));
    const top = isBelow ? line.bottom : line.top - card.offsetHeight;
    Object.assign(card.style, { left: `${left + scrollX}px`, top: `${top + scrollY}px` });
  }

  /** @param {HTMLAnchorElement} link @param {"tooltip" | "dialog"} role */
  function show(link, role) {
    hide();
    card.replaceChildren(templates.get(link.dataset.opens)?.cloneNode(true) ?? "");
    Object.assign(card, { role, ariaLabel: role === "dialog" ? link.textContent : null });
    if (role === "tooltip") link.setAttribute("aria-describedby", card.id);
    else {
      const onward = make("a", { href: link.href, onclick: hide }, say("script.definition.in_full"));
      card.append(make("p", { className: "actions" }, onward, make("button", { type: "button", onclick: hide }, say("script.definition.close"))));
    }
    shownFor = link;
    card.showPopover();
    place(link);
    card.scrollTop = 0;
    if (role === "dialog") card.focus({ preventScroll: true });
  }

  addEventListener("click", (event) => {
    const link = linkOf(event);
    if (event.target instanceof Node && card.contains(event.target)) return;
    if (!link || (isPinned() && link === shownFor) || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return hide();
    event.preventDefault();
    const offer = new CustomEvent("open-rule", { bubbles: true, cancelable: true, detail: { id: link.dataset.opens } });
    if (link.dispatchEvent(offer)) show(link, "dialog");
    else hide();
  });
  addEventListener("keydown", (event) => event.key === "Escape" && hide());

  /** A term shows while the mouse or the keyboard is on it. @param {Event} event */
  function visit(event) {
    const link = linkOf(event);
    const isOnCard = event.target instanceof Node && card.contains(event.target);
    if (isOnCard || (isPinned() && (event.type === "pointerover" || link === shownFor))) return;
    if (link && "term" in link.dataset) show(link, "tooltip");
    else hide();
  }

  addEventListener("pointerover", (event) => event.pointerType === "mouse" && visit(event));
  addEventListener("focusin", (event) => event.target instanceof Element && event.target.matches(":focus-visible") && visit(event));
  for (const link of all("a[data-term]")) link.removeAttribute("title"); // it stands in when scripts are off
}
