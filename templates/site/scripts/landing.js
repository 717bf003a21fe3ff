// Brings the place that a link names into sight, and marks the words that were searched for.
/* global all, matching */
/* exported landOn */

/** @param {string[]} words */
function landOn(words) {
  const place = document.getElementById(location.hash.slice(1)) ?? all("main")[0];
  const inside = matching.onlyInside(place.innerText || (place.textContent ?? ""), words);
  const texts = document.createTreeWalker(place, NodeFilter.SHOW_TEXT);
  const ranges = [];
  for (let text; (text = texts.nextNode()); ) {
    if (text.parentElement?.closest("svg, form")) continue;
    for (const { start, end } of matching.spans(text.textContent ?? "", words, inside)) {
      const range = new Range();
      range.setStart(text, start);
      range.setEnd(text, end);
      ranges.push(range);
    }
  }
  if (CSS.highlights) CSS.highlights.set("found", new Highlight(...ranges));

  const first = ranges[0]?.startContainer.parentElement ?? place;
  for (const fold of all("details")) if (fold.contains(first)) fold.setAttribute("open", "");
  if (!place.hasAttribute("tabindex")) place.tabIndex = -1;
  place.focus({ preventScroll: true });
  place.scrollIntoView({ block: "start" });
  // In a long entry, the words may be screens below its heading.
  const top = ranges[0]?.getBoundingClientRect().top ?? 0;
  if (top > innerHeight * 0.6) scrollBy(0, top - innerHeight / 3);
}

{
  const sought = new URLSearchParams(location.search).get("find");
  if (sought) {
    // Without it in the address, links within the page do not load it again.
    history.replaceState(null, "", location.pathname + location.hash);
    // Fonts and pictures move the text as they arrive.
    addEventListener("load", () => document.fonts.ready.then(() => landOn(matching.words(sought))));
  }
}
