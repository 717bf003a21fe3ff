// How far the players have come: what their clues reveal, and which endings hold.
/* global Dealer, Evaluator, present, seatsFrom, sheetOf */
/* exported countOf, fatesOf, progressOf */

/** 1 for a point that is ticked, or the steps that a clock has taken. @param {State} state @param {Part} part */
const countOf = (state, part) => state.marks.find((mark) => mark.key === part.key)?.count ?? 0;

/** These anchors, with every revelation that follows from them. @param {Point[]} points @param {string[]} anchors */
function withRevelations(points, anchors) {
  const done = new Set(anchors);
  /** @param {Point} point */
  const follows = (point) =>
    point.kind === "revelation" && !done.has(point.anchor) && point.ways_in.some((way) => done.has(way)) && point.needs.every((need) => done.has(need));
  for (let next = points.find(follows); next; next = points.find(follows)) done.add(next.anchor);
  return done;
}

/** @param {Setup} setup @param {State} state @returns {Progress[]} */
function progressOf({ points }, state) {
  const byAnchor = new Map(points.map((point) => [point.anchor, point]));
  /** @param {string[]} anchors */
  const named = (anchors) => anchors.flatMap((anchor) => byAnchor.get(anchor) ?? []);
  // An ending ends play, so nothing that is found in one opens a way to anything else.
  /** @param {Point} point */
  const isLast = (point) => point.ending || (point.kind === "clue" && point.ways_in.length > 0 && named(point.ways_in).every((way) => way.ending));
  const ticked = points.filter((point) => countOf(state, point));
  const done = withRevelations(points, ticked.map((point) => point.anchor));
  // A clue that lies in only one scene shows that they have been there.
  const been = ticked.flatMap((point) => (point.kind === "clue" && point.ways_in.length === 1 ? named(point.ways_in) : []));
  const opening = withRevelations(points, [...ticked, ...been].filter((point) => !isLast(point) && point.kind !== "place").map((point) => point.anchor));
  return points.map((point) => {
    const held = point.kind === "scene" ? opening : done;
    const isNeeded = (/** @type {string} */ way) => held.has(way) || point.needs.includes(way);
    const hasWayIn = point.start || !point.ways_in.length || point.ways_in.some(isNeeded);
    const [needs, ways] = [named(point.needs.filter((need) => !held.has(need))), hasWayIn ? [] : named(point.ways_in)];
    return { point, ticked: ticked.includes(point), done: done.has(point.anchor), open: hasWayIn && !needs.length, needs, ways };
  });
}

/** The rules' endings are tested from each character's seat. One that holds from all of them is everyone's.
 * @param {Rules} rules @param {State} state @returns {Fate[]} */
function ruledFates(rules, state) {
  const standing = present(state).map(({ key }) => {
    const evaluator = new Evaluator(sheetOf(state, seatsFrom(state, key, rules.characters.max), state.foe), new Dealer(), new Map());
    /** @param {Ending} ending */
    function holds(ending) {
      try {
        return evaluator.holds(ending.when);
      } catch {
        return false; // it names a seat that is empty
      }
    }
    return { key, ending: rules.endings.find(holds), out: rules.out && holds(rules.out) ? rules.out : undefined };
  });
  const shared = standing.every((each) => each.ending === standing[0].ending) ? standing[0].ending : undefined;
  /** @param {string} who @param {Ending} [ending] */
  const fate = (who, ending) => (ending ? [{ who, id: ending.id, name: ending.name, text: ending.text, stopsRolls: true }] : []);
  return [...standing.flatMap(({ key, ending, out }) => fate(key, out ?? (shared ? undefined : ending))), ...fate("", shared)];
}

/** A scene that is an ending may still call for rolls. @param {Setup} setup @param {State} state @returns {Fate[]} */
function fatesOf(setup, state) {
  const scenes = setup.points.filter((point) => point.ending && countOf(state, point));
  const played = scenes.map(({ key, name }) => ({ who: "", id: key, name, text: "", stopsRolls: false }));
  return [...(setup.rules ? ruledFates(setup.rules, state) : []), ...played];
}
