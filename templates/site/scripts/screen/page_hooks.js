// Ties the page to the game: its dice and draws roll, its tick boxes tick, and its clue map is marked.
/* global all, button, copyButtons, countOf, el, library, progressOf, say, stillNeeded */
/* exported hookPage, markRows */

/** @param {Result["landed"]} landed */
function markRows(landed) {
  for (const row of all("tr[data-row]")) {
    const table = row.closest("table")?.dataset.table;
    row.classList.toggle("landed", landed.some((each) => each.table === table && each.row === row.dataset.row));
  }
}

/** @param {Tray} tray */
function hookRolls(tray) {
  /** @param {Subject} subject */
  const rolling = (subject, byHand = false) => () => tray.roll(subject, { byHand }, true);
  for (const words of all("span[data-dice]")) {
    const [title, sum] = [words.textContent, JSON.parse(words.dataset.dice ?? "")];
    words.replaceWith(button(title, rolling({ id: "", title, sum }), { class: "dice", "aria-label": say("script.button.dice", { dice: title }) }));
  }
  for (const link of all("a[data-table]")) {
    const [id, asks] = [link.dataset.table ?? "", link.dataset.asks && JSON.parse(link.dataset.asks)];
    const roll = rolling({ id, title: library.tables.get(id)?.title ?? link.textContent, asks });
    link.after(" ", button(say("script.button.roll"), roll, { class: "dice", "aria-label": say("script.button.table", { table: link.textContent }) }));
  }
  for (const each of all("button[data-rolls]")) {
    const id = each.dataset.rolls ?? "";
    each.onclick = () => {
      if (library.rolls.has(id)) return tray.openRoll(id);
      rolling({ id, title: library.get(library.tables, id).title }, "byHand" in each.dataset)();
      // By then the tray has its height, and the row can be brought above it.
      requestAnimationFrame(() => requestAnimationFrame(() => all("tr.landed")[0]?.scrollIntoView({ block: "nearest" })));
    };
  }
}

/** @param {Tray} tray @param {Point | Clock} part @param {number} step */
function tickBox(tray, part, step = 1) {
  const box = /** @type {HTMLInputElement} */ (el("input", { type: "checkbox", class: "ticks", "aria-label": "steps" in part ? part.steps[step - 1] : part.name }));
  const show = () => void (box.checked = countOf(tray.state, part) >= step);
  box.onchange = () => {
    tray.change((game) => game.mark(part.key, box.checked ? step : step - 1));
    show();
  };
  tray.watchers.push(show);
  return box;
}

/** @param {Tray} tray */
function hookTicks(tray) {
  const { points, clocks } = tray.game.setup;
  for (const printed of all("[data-tick]")) {
    const [part, line] = [[...points, ...clocks].find((each) => each.anchor === printed.dataset.tick), printed.closest("li")];
    const step = part && "steps" in part && line ? 1 + [...(line.parentElement?.children ?? [])].indexOf(line) : 1;
    if (part) printed.replaceWith(tickBox(tray, part, step));
  }
}

/** Marks each point wherever it is drawn. Under its name, a scene gets a tick box, and a revelation says what it still needs.
 * @param {Tray} tray */
function hookProgress(tray) {
  const { setup } = tray.game;
  /** @type {Map<string, HTMLElement>} */ const notes = new Map();
  for (const point of setup.points.filter(({ kind }) => kind === "scene" || kind === "revelation")) {
    const [name, note] = [placeOnPage(setup, point.anchor)?.querySelector(":scope > .name"), el("p", { class: "progress" })];
    if (point.kind === "revelation") notes.set(point.anchor, note);
    else if (name) note.append(el("label", {}, tickBox(tray, point), " ", say("script.plot.played")));
    name?.after(note);
  }
  const legend = el("p", { class: "note", hidden: true }, say("script.plot.legend"));
  document.querySelector("svg [data-anchor]")?.closest("section")?.append(legend);
  tray.watchers.push(() => {
    const progress = new Map(progressOf(setup, tray.state).map((each) => [each.point.anchor, each]));
    const hasBegun = tray.state.marks.length > 0;
    legend.hidden = !hasBegun;
    for (const drawn of document.querySelectorAll("[data-anchor]")) {
      const { done, open, point } = progress.get(drawn.getAttribute("data-anchor") ?? "") ?? {};
      drawn.classList.toggle("is-found", Boolean(done));
      drawn.classList.toggle("is-open", Boolean(hasBegun && open && !done && point?.kind === "scene"));
    }
    for (const [anchor, each] of progress) notes.get(anchor)?.replaceChildren(each.done ? say("script.plot.known") : hasBegun ? stillNeeded(each) : "");
  });
}

/** @param {Setup} setup @param {string} anchor */
function placeOnPage(setup, anchor) {
  return document.getElementById(setup.scenario?.addresses?.[anchor]?.split("#")[1] ?? "");
}

/** @param {Tray} tray */
function hookCopies(tray) {
  for (const copy of tray.game.setup.scenario?.copies ?? []) {
    placeOnPage(tray.game.setup, copy.anchor)?.append(el("p", { class: "actions" }, copyButtons(tray, copy, say("script.copy.show_players"), say("script.copy.save_to_send"))));
  }
}

/** The second of two quick taps would fall on whatever the first has put under the finger. Counters take both. */
function ignoreDoubleTaps() {
  let last = { time: -Infinity, x: 0, y: 0 };
  let isTouch = false;
  addEventListener("pointerdown", (event) => (isTouch = event.pointerType !== "mouse"), true);
  /** @param {MouseEvent} event */
  function guard(event) {
    const control = event.target instanceof Element && event.target.closest("#tray button, #tray input[type=checkbox], main button, input.ticks");
    if (!event.detail || (event.target instanceof Element && event.target.closest("label") && !control)) return;
    // Not every phone counts taps as a mouse counts clicks.
    const isQuick = isTouch ? event.timeStamp - last.time < 350 : event.detail > 1 && last.time > -Infinity;
    if (isQuick && Math.hypot(event.clientX - last.x, event.clientY - last.y) < 30) {
      event.preventDefault();
      return event.stopPropagation();
    }
    last = { time: control && !control.hasAttribute("data-repeats") ? event.timeStamp : -Infinity, x: event.clientX, y: event.clientY };
  }
  addEventListener("click", guard, true);
}

/** @param {Tray} tray */
function hookPage(tray) {
  hookRolls(tray);
  addEventListener("open-rule", (event) => {
    if (!(event instanceof CustomEvent && library.rolls.has(event.detail.id))) return;
    event.preventDefault();
    tray.openRoll(event.detail.id);
  });
  hookTicks(tray);
  hookProgress(tray);
  hookCopies(tray);
  ignoreDoubleTaps();
}
