// The search box, and its list of results.
/* global all, landOn, make, matching, root, say, searchIndex */

{
  const AT_A_TIME = 20;
  const [LETTERS_BEFORE, LETTERS_SHOWN] = [40, 130];
  const box = /** @type {HTMLInputElement} */ (all("#search")[0]);
  const [[panel], [found], [count], [more]] = ["#results", "#found", "#found-count", "#found-more"].map((id) => all(id));
  let [most, isOpen, opensFirst, isDue] = [AT_A_TIME, false, false, false];

  /** The text, with the words marked. @param {string} text @param {string[]} words @param {boolean} inside */
  function marked(text, words, inside) {
    const spans = matching.spans(text, words, inside);
    const pieces = spans.flatMap(({ start, end }, at) => [text.slice(spans[at - 1]?.end ?? 0, start), make("mark", {}, text.slice(start, end))]);
    return [...pieces, text.slice(spans.at(-1)?.end ?? 0)];
  }

  /** The text around the first of the words, cut at spaces. @param {string} text @param {string[]} words @param {boolean} inside */
  function excerpt(text, words, inside) {
    const first = matching.spans(text, words, inside)[0]?.start ?? 0;
    const from = first > LETTERS_SHOWN / 2 ? Math.min(first, text.indexOf(" ", first - LETTERS_BEFORE) + 1 || first) : 0;
    const space = text.indexOf(" ", from + LETTERS_SHOWN);
    return (from ? "…" : "") + (space < 0 ? text.slice(from) : `${text.slice(from, space)}…`);
  }

  /** @param {{page: IndexedPage, place: IndexedPlace}} match @param {string[]} words */
  function result({ page, place }, words) {
    const inside = matching.onlyInside(`${place.name} ${place.text}`, words);
    const trail = place.anchor ? [page.title, ...place.within] : [...page.about];
    const name = place.name || trail.splice(-2).join(say("mark.colon"));
    const href = `${root}${page.path}?find=${encodeURIComponent(words.join(" "))}${place.anchor && `#${place.anchor}`}`;
    const link = make("a", { className: "title", href }, ...marked(name, words, inside));
    link.addEventListener("click", (event) => {
      close();
      if (link.pathname !== location.pathname || event.ctrlKey || event.metaKey) return;
      event.preventDefault(); // it is on this page, which need not be loaded again
      location.hash = place.anchor;
      landOn(words);
    });
    const where = make("span", { className: "note" }, trail.join(place.anchor ? " › " : " · "));
    return make("li", {}, make("p", {}, link, " ", where), make("p", {}, ...marked(excerpt(place.text, words, inside), words, inside)));
  }

  function show() {
    const words = isOpen ? matching.words(box.value) : [];
    const matches = words.length ? searchIndex.find(words) : [];
    const focused = all("a", found).findIndex((link) => link === document.activeElement);
    found.replaceChildren(...matches.slice(0, most).map((match) => result(match, words)));
    all("a", found)[focused]?.focus();
    more.hidden = matches.length <= most;
    panel.classList.toggle("open", words.length > 0);
    const key = searchIndex.waiting ? "script.searching" : searchIndex.missing ? "script.found_in_part" : "script.found";
    count.textContent = words.length ? say(key, { count: matches.length }) : "";
    if (opensFirst && !searchIndex.waiting) {
      opensFirst = false;
      all("a", found)[0]?.click();
    }
  }

  /** Many packs can arrive at once, and need only one search. */
  function showSoon() {
    if (isDue) return;
    isDue = true;
    setTimeout(() => ((isDue = false), show()), searchIndex.waiting ? 150 : 0);
  }

  function open() {
    [isOpen, most, opensFirst] = [true, AT_A_TIME, false];
    show();
    panel.scrollTop = 0;
  }

  function close() {
    isOpen = false;
    panel.classList.remove("open");
    count.textContent = "";
  }

  box.addEventListener("focus", () => searchIndex.load(JSON.parse(box.dataset.packs ?? "[]"), showSoon), { once: true });
  box.addEventListener("focus", () => isOpen || (box.select(), open()));
  box.addEventListener("click", () => isOpen || open());
  box.addEventListener("input", open);
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    [isOpen, opensFirst] = [true, true];
    show();
  });
  more.addEventListener("click", () => {
    most += AT_A_TIME;
    show();
    all("a", found)[most - AT_A_TIME]?.focus();
  });

  const [area] = all("[role=search]");
  area.addEventListener("keydown", (event) => {
    const stops = [box, ...all("a", found)];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!isOpen || !(step || event.key === "Escape")) return;
    event.preventDefault();
    stops[step ? stops.findIndex((each) => each === event.target) + step : 0]?.focus();
    if (!step) close();
  });
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, ({ target }) => target instanceof Node && !area.contains(target) && close());
  }
  addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.closest("input, select, textarea");
    if (event.key !== "/" || isTyping || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    box.focus({ preventScroll: true });
  });
}
