// The screen's tab of characters, foes and shared tracks, and the strip that keeps them in sight.
/* global Fraction, amountOf, blockOf, button, countOf, countersOf, el, fold, library, placeOf, present, say, sharedTracks, signed, startingValues, stepper, typedLine, whoPicker */
/* exported castTab, strip */

// Past so many numbers, the strip has only those of whoever rolls.
const MOST_IN_SIGHT = 10;
// And past so many, the tab too.
const MOST_COUNTERS = 20;

/** @param {Tray} tray @param {Track} track @param {Person} [person] */
function counter(tray, track, person) {
  const label = person ? say("rules.held", { who: person.name, track: track.name }) : track.name;
  /** @param {number} by */
  const step = (by) => tray.change((game) => game.set(track.id, String(Fraction.of(game.value(track.id, person?.key)).plus(Fraction.of(by))), person?.key));
  /** @param {string} typed */
  const type = (typed) => tray.change((game) => game.set(track.id, typed, person?.key));
  return stepper(track.name, label, track, String(amountOf(tray.state, track, person)), step, type);
}

/** @param {Person} person @param {Track} condition */
function conditionWords({ lasts }, { id, name }) {
  return lasts[id] ? say("script.lasting", { change: name, time: lasts[id] }) : name;
}

/** @param {Tray} tray @param {Person} person @param {Track[]} conditions */
function conditionsOf(tray, person, conditions) {
  const isHeld = (/** @type {Track} */ each) => amountOf(tray.state, each, person).top !== 0n;
  const boxes = conditions.map((each) => {
    const onchange = (/** @type {{target: HTMLInputElement}} */ event) => tray.change((game) => game.set(each.id, event.target.checked, person.key));
    return el("label", { class: "tick" }, el("input", { type: "checkbox", checked: isHeld(each), onchange }), conditionWords(person, each));
  });
  const names = conditions.filter(isHeld).map((each) => conditionWords(person, each));
  return boxes.length > 0 && fold("conditions", names.length ? say("script.cast.conditions_held", { names }) : say("script.cast.conditions"), el("div", { class: "columns" }, boxes));
}

/** @param {Tray} tray @param {Person} person */
function afflictionsOf(tray, person) {
  return person.afflictions.map(({ name, text }, place) => {
    const others = present(tray.state).filter((each) => each !== person);
    const giving = others.map((each) => button(say("script.cast.give", each), () => tray.change((game) => game.relieve(person.key, place, each.key))));
    const remove = button(say("script.cast.remove"), () => tray.change((game) => game.relieve(person.key, place)));
    return fold(`${place} ${name}`, name, el("p", {}, text), el("div", { class: "actions" }, remove, giving));
  });
}

/** The stats that are not counted. Dice among them roll. @param {Tray} tray @param {Person} person */
function statsOf(tray, person) {
  const stats = blockOf(tray.game.setup, person)?.stats.filter((stat) => stat.text !== String(stat.number)) ?? [];
  return stats.map(({ name, text, dice }) => {
    const roll = () => tray.roll({ id: "", title: say("rules.held", { who: person.name, track: name }), sum: dice });
    return el("p", { class: "hint" }, el("b", {}, name), " ", dice ? button(text, roll, { class: "dice" }) : text);
  });
}

/** @param {Tray} tray @param {Person} person @param {Child[]} actions */
function card(tray, person, actions) {
  const counted = countersOf(tray.game.setup, tray.state, person);
  const fate = tray.game.endings.find((each) => each.who === person.key);
  const name = el("input", { type: "text", autocomplete: "off", maxlength: 100, value: person.name, onchange: (event) => tray.change((game) => game.rename(person.key, event.target.value)) });
  const another = typedLine(say("script.cast.counter"), say("script.cast.count_it"), (typed) => tray.change((game) => game.addCounter(person.key, typed)));
  return [
    el("div", {}, fate && el("p", { "data-step": "ending" }, tray.game.endingWords(fate))),
    el("div", { class: "columns" }, counted.filter((each) => !each.is_condition).map((each) => counter(tray, each, person))),
    el("div", {}, statsOf(tray, person)),
    conditionsOf(tray, person, counted.filter((each) => each.is_condition)),
    el("div", { class: "afflictions" }, afflictionsOf(tray, person)),
    fold("edit", say("script.cast.edit"), el("label", { class: "field" }, el("span", {}, say("script.cast.name")), name), another, el("div", { class: "actions" }, actions)),
  ];
}

/** Counts for a foe with no stat block what the others count for themselves. @param {Tray} tray @param {Track[]} tracks */
function unlistedFoe(tray, tracks) {
  const face = button(say("script.cast.face"), () => tray.pick({ against: "" }), { "aria-pressed": !tray.state.foe });
  const counters = tracks.filter((track) => placeOf(tray.state, track)[0] === tray.state.values).map((track) => counter(tray, track));
  return tracks.length > 0 && fold("unlisted", say("script.cast.unlisted"), el("div", { class: "actions" }, face), el("div", { class: "columns" }, counters));
}

/** @param {Tray} tray @returns {Child[]} */
function castTab(tray) {
  const { state, game } = tray;
  const isCrowded = present(state).flatMap((person) => countersOf(game.setup, state, person).filter((each) => !each.is_condition)).length > MOST_COUNTERS;
  const characters = present(state).filter((person) => !isCrowded || person.key === state.actor).map((person) => {
    const leave = button(say("script.cast.leave"), () => tray.change((each) => each.seat(person.key, false)));
    return el("div", { class: "person", "data-key": person.key }, el("h2", {}, person.name), card(tray, person, [leave]));
  });
  const joining = state.characters.filter((each) => each.away).map((person) => button(say("script.cast.join", person), () => tray.change((each) => each.seat(person.key, true))));
  const add = game.characters.length < game.setup.seats.max && button(say("script.cast.add"), () => tray.change((each) => each.add()));
  const foes = state.foes.filter((foe) => blockOf(game.setup, foe)).map((foe) => {
    const another = button(say("script.cast.another"), () => tray.change((each) => each.add(foe.key)));
    const face = button(say("script.cast.face"), () => tray.pick({ against: state.foe === foe.key ? "" : foe.key }), { "aria-pressed": state.foe === foe.key, "data-faces": foe.key });
    return fold(`foe ${foe.key}`, foe.name, el("div", { class: "actions" }, face, another), card(tray, foe, []));
  });
  const tracks = sharedTracks(game.setup, state);
  const theirs = tracks.filter((track) => game.foes.some((foe) => placeOf(state, track, undefined, foe.key)[0] !== state.values));
  const shared = tracks.filter((track) => !theirs.includes(track)).map((track) => counter(tray, track));
  return [
    shared.length > 0 && el("div", { class: "person" }, el("h2", {}, say("script.cast.shared")), el("div", { class: "columns" }, shared)),
    el("div", {}, isCrowded && whoPicker(tray), characters),
    el("div", { class: "actions" }, joining, add),
    foes.length > 0 && el("div", { class: "person" }, el("h2", {}, say("script.cast.foes")), foes, unlistedFoe(tray, theirs)),
  ];
}

/** @param {string} name @param {string} value @param {number | null} most @param {string} id */
function figure(name, value, most, id) {
  return el("span", { class: "reading", "data-track": id }, `${name} `, el("b", {}, signed(value)), most !== null && el("small", {}, `/${most}`));
}

/** @param {Tray} tray @returns {Child[]} */
function strip({ state, game, view }) {
  const { setup } = game;
  /** @param {Track[]} tracks @param {Person} [person] */
  const figures = (tracks, person) => tracks.map((track) => figure(track.name, String(amountOf(state, track, person)), track.max, track.id));
  /** @param {Person} person */
  const numbers = (person) => {
    const counted = countersOf(setup, state, person).filter((track) => !track.is_condition);
    // Beside a game's tracks, a character's other stats are seldom wanted.
    return counted.some((track) => library.tracks.has(track.id)) ? counted.filter((track) => !track.id.startsWith("stat ")) : counted;
  };
  /** @param {Person} person */
  function line(person) {
    const held = countersOf(setup, state, person).filter((track) => track.is_condition && amountOf(state, track, person).top);
    const marks = [...game.endings.filter((each) => each.who === person.key), ...held, ...person.afflictions].map(({ name }) => el("i", {}, name));
    const shown = [...figures(numbers(person), person), ...marks];
    return shown.length > 0 && el("p", { "data-person": person.key }, el("b", { class: "who" }, person.name), shown);
  }
  const isCrowded = present(state).flatMap(numbers).length > MOST_IN_SIGHT;
  const people = present(state).filter((each) => !isCrowded || each.key === state.actor);
  // With the tray closed, a foe takes up room only once something has happened to it.
  const isWanted = (/** @type {Person} */ foe) => view.tab || Object.entries(startingValues(setup, blockOf(setup, foe))).some(([id, value]) => foe.values[id] !== value);
  const foe = state.foes.find((each) => each.key === state.foe && blockOf(setup, each) && isWanted(each));
  // A track that is a foe's is shown with that foe.
  const shared = sharedTracks(setup, state).filter((track) => placeOf(state, track)[0] === state.values && (!track.from || track.id in state.values));
  const clocks = setup.clocks.map((clock) => figure(clock.name, String(countOf(state, clock)), clock.steps.length, clock.key));
  const common = [...figures(shared), ...clocks];
  return [...people.map(line), foe && line(foe), common.length > 0 && el("p", {}, common)];
}
