// Shows a term's definition on hover, on focus, or on a first tap. A second tap follows the link.
/* global all, library, make */

{
  const tip = make("div", { id: "definition", role: "tooltip", hidden: true });
  all("main")[0].append(tip);
  /** @type {HTMLElement | null} */ let shownFor = null;
  let opensOnly = false;

  function hide() {
    shownFor?.removeAttribute("aria-describedby");
    [tip.hidden, shownFor] = [true, null];
  }

  /** @param {HTMLElement} link */
  function show(link) {
    hide();
    const term = library.get(library.terms, link.dataset.term ?? "");
    tip.replaceChildren(make("b", {}, `${term.title}. `), term.text);
    [tip.hidden, shownFor] = [false, link];
    link.setAttribute("aria-describedby", tip.id);
    const place = link.getBoundingClientRect();
    const left = Math.max(8, Math.min(place.left, document.documentElement.clientWidth - tip.offsetWidth - 8));
    Object.assign(tip.style, { left: `${left + scrollX}px`, top: `${place.bottom + scrollY}px` });
  }

  /** @param {PointerEvent} event */
  function leave({ pointerType, relatedTarget }) {
    const onTip = relatedTarget instanceof Node && tip.contains(relatedTarget);
    if (pointerType === "mouse" && !onTip) hide();
  }

  for (const link of all("a[data-term]")) {
    link.removeAttribute("title"); // it stands in for this when scripts are off
    link.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && show(link));
    link.addEventListener("pointerleave", leave);
    link.addEventListener("pointerdown", (event) => (opensOnly = event.pointerType !== "mouse" && shownFor !== link));
    link.addEventListener("focus", () => show(link));
    link.addEventListener("blur", hide);
    link.addEventListener("click", (event) => {
      if (opensOnly) {
        event.preventDefault();
        show(link);
      }
      opensOnly = false;
    });
  }
  tip.addEventListener("pointerleave", leave);
  addEventListener("keydown", (event) => event.key === "Escape" && hide());
}
