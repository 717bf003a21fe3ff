// The screen's tab of clocks, scenes, clues and things to show.
/* global anyOf, copyButtons, countOf, el, fold, progressOf, root, say */
/* exported stillNeeded, storyTab */

/** @param {Progress} progress */
function stillNeeded({ point, done, needs, ways }) {
  /** @param {Point[]} points */
  const names = (points) => points.map((each) => say("script.plot.quoted", each));
  if (done) return "";
  // A clue can be found wherever the players are, whether or not that has been ticked.
  const any = point.kind === "clue" || !ways.length ? [] : [say("script.plot.one_of", { names: anyOf(names(ways)), count: ways.length })];
  return needs.length + any.length ? say("script.plot.needs", { names: [...names(needs), ...any] }) : "";
}

/** @param {Tray} tray @param {Progress} progress */
function pointLine(tray, progress) {
  const [{ point, ticked, done, open }, { points, scenario }] = [progress, tray.game.setup];
  const follows = done && !ticked;
  const box = el("input", { type: "checkbox", checked: done, disabled: follows, onchange: (event) => tray.change((game) => game.mark(point.key, Number(event.target.checked))) });
  const revealed = points.filter((each) => each.kind === "revelation" && each.ways_in.includes(point.anchor));
  const notes = [
    point.ending && say("script.plot.ending"),
    point.kind === "scene" && open && !done && say("script.plot.open"),
    done && revealed.length > 0 && say("script.plot.reveals", { names: revealed.map((each) => say("script.plot.quoted", each)) }),
    stillNeeded(progress),
  ].filter(Boolean);
  const to = scenario?.addresses?.[point.anchor];
  const read = to && el("a", { href: root + to, "aria-label": say("script.plot.read_about", point), onclick: () => tray.makeWay() }, say("script.plot.read"));
  return el("div", { class: open && !done ? "point is-open" : "point", "data-point": point.key }, el("label", { class: "tick" }, box, point.name), read, notes.length > 0 && el("p", { class: "hint" }, notes.join(" ")));
}

/** @param {Tray} tray @param {Clock} clock */
function clockOf(tray, clock) {
  const count = countOf(tray.state, clock);
  const steps = clock.steps.map((words, place) => {
    const onchange = () => tray.change((game) => game.mark(clock.key, place < count ? place : place + 1));
    return el("label", { class: "tick" }, el("input", { type: "checkbox", checked: place < count, onchange }), words);
  });
  return fold(clock.key, say("script.plot.counted", { name: clock.name, count, total: steps.length }), steps);
}

/** @param {Tray} tray @returns {Child[]} */
function storyTab(tray) {
  const { setup } = tray.game;
  const progress = progressOf(setup, tray.state);
  const lists = ["scene", "clue", "revelation"].map((kind) => {
    const listed = progress.filter((each) => each.point.kind === kind);
    // Each scene's or place's clues stand together.
    const lines = listed.flatMap((each, place) => {
      const where = setup.points.find((point) => point.anchor === each.point.ways_in[0]);
      const isFirst = kind === "clue" && listed[place - 1]?.point.ways_in[0] !== where?.anchor;
      return [isFirst && where && el("p", { class: "told" }, where.name), pointLine(tray, each)];
    });
    const counted = { name: say(`script.plot.list.${kind}`), count: listed.filter((each) => each.done).length, total: listed.length };
    return listed.length > 0 && fold(kind, say("script.plot.counted", counted), lines);
  });
  const copies = (setup.scenario?.copies ?? []).map((copy) =>
    el("div", { class: "copy" }, el("span", {}, copy.name), copyButtons(tray, copy, say("script.copy.show"), say("script.copy.save"))),
  );
  return [...setup.clocks.map((clock) => clockOf(tray, clock)), ...lists, copies.length > 0 && fold("copies", say("script.copy.list"), copies)];
}
