// Saved games: a fresh one, reading one that may be damaged, and fitting it to a scenario that has changed.
/* global MOST_PEOPLE, library, newPerson, playOut, present, say, startingValues */
/* exported MOST_BYTES, fitted, freshState, readSaved, withOldCounters */

const MOST_BYTES = 2000000;
const MOST_LEVELS = 40;

/** @typedef {(value: any) => boolean} Check */
/** @type {Check} */ const isText = (value) => typeof value === "string";
/** @type {Check} */ const isFlag = (value) => typeof value === "boolean";
/** @type {Check} */ const isWhole = (value) => Number.isSafeInteger(value);
/** @type {Check} */ const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {(pattern: RegExp) => Check} */ const like = (pattern) => (value) => isText(value) && pattern.test(value);
/** @type {(check: Check) => Check} */ const optional = (check) => (value) => value === undefined || value === null || check(value);
/** @type {(check: Check, most?: number) => Check} */
const listOf = (check, most = Infinity) => (value) => Array.isArray(value) && value.length <= most && value.every(check);
/** @type {(check: Check) => Check} */ const mapOf = (check) => (value) => isObject(value) && Object.values(value).every(check);
/** @type {(fields: Record<string, Check>) => Check} */
const shaped = (fields) => (value) => isObject(value) && Object.entries(fields).every(([key, check]) => check(value[key]));
/** @type {(value: any, levels: number) => boolean} */
const isShallow = (value, levels) => typeof value !== "object" || value === null || (levels > 0 && Object.values(value).every((each) => isShallow(each, levels - 1)));

const isValues = mapOf(like(/^-?\d{1,30}(\/[1-9]\d{0,29})?$/));
const isPerson = shaped({
  key: like(/^\d{1,9}$/),
  source: isText,
  sourceName: isText,
  name: isText,
  away: isFlag,
  values: isValues,
  lasts: mapOf(isText),
  afflictions: listOf(shaped({ table: isText, name: isText, text: isText })),
});
const isStep = shaped({ type: like(/^[a-z]+$/), text: isText, faces: optional(listOf(isWhole)), kept: optional(listOf(isWhole)) });
const isLog = listOf(shaped({ turn: isWhole, title: isText, steps: listOf(isStep), secrets: listOf(isText) }));
const isTurn = shaped({
  subject: shaped({ id: isText, title: isText }),
  seats: listOf(isText, MOST_PEOPLE),
  foe: isText,
  set: isObject,
  outcome: isText,
  dice: listOf(isWhole),
  choices: listOf(isText),
  byHand: isFlag,
});
const STATE = {
  turn: isWhole,
  characters: listOf(isPerson, MOST_PEOPLE),
  foes: listOf(isPerson, MOST_PEOPLE),
  values: isValues,
  actor: isText,
  foe: isText,
  marks: listOf(shaped({ key: isText, name: isText, count: (value) => isWhole(value) && value > 0 })),
  decks: mapOf(listOf(isText)),
  pending: optional(isTurn),
};
const isSaved = shaped({ state: shaped({ ...STATE, log: isLog }), undo: listOf(shaped({ ...STATE, log: optional(isLog) })) });

/** Refuses anything but a whole game of this scenario and edition. @param {Setup} setup @param {string} text @returns {Saved} */
function readSaved(setup, text) {
  if (text.length > MOST_BYTES) throw new Error(say("script.refused.file.too_large", { most: MOST_BYTES / 1e6 }));
  let saved;
  try {
    saved = JSON.parse(text.replace(/^\ufeff/, ""));
  } catch {
    throw new Error(say("script.refused.file.damaged"));
  }
  if (saved?.dreadpress !== "game" || !isShallow(saved, MOST_LEVELS)) throw new Error(say("script.refused.file.damaged"));
  if (saved.format > 1) throw new Error(say("script.refused.file.newer"));
  if (![setup.id, ...setup.aliases].includes(saved.of)) throw new Error(say("script.refused.file.foreign", setup));
  if (saved.edition !== setup.edition) throw new Error(say("script.refused.file.edition"));
  /** @type {() => string[]} */ const keys = () => [...saved.state.characters, ...saved.state.foes].map((each) => each.key);
  if (saved.format !== 1 || !isSaved(saved) || new Set(keys()).size < keys().length) throw new Error(say("script.refused.file.damaged"));
  return saved;
}

/** @param {Setup} setup @returns {State} */
function freshState(setup) {
  /** @type {State} */
  const state = { turn: 0, characters: [], foes: [], values: {}, actor: "", foe: "", marks: [], decks: {}, pending: null, log: [] };
  for (let seat = 0; seat < Math.max(setup.seats.usual, setup.characters.length); seat++) {
    state.characters.push({ ...newPerson(setup, state, setup.characters[seat]), away: seat >= setup.seats.usual });
  }
  fitted(setup, state);
  // A horror is known by its own id. Where there is only one, or only one foe at all, that is what they face.
  const horrors = state.foes.filter((foe) => setup.foes.some((block) => block.key === foe.source && block.key === block.anchor));
  const [only, ...others] = horrors.length ? horrors : state.foes;
  return { ...state, foe: only && !others.length ? only.key : "" };
}

/** The part with this key, or else the one of the same section that has this name and is not `taken`.
 * @template {Part} T @param {T[]} parts @param {string} key @param {string} name @param {string[]} taken */
function partFor(parts, key, name, taken) {
  const isRenamed = (/** @type {T} */ part) => part.name === name && part.key.split(".")[0] === key.split(".")[0] && !taken.includes(part.key);
  return parts.find((part) => part.key === key) ?? parts.find(isRenamed);
}

/** Brings a state up to date with its scenario. What has left the scenario is kept, in case it comes back.
 * @param {Setup} setup @param {State} state */
function fitted(setup, state) {
  for (const [people, blocks] of /** @type {const} */ ([[state.characters, setup.characters], [state.foes, setup.foes]])) {
    const taken = people.map((each) => each.source);
    for (const person of people) {
      const block = partFor(blocks, person.source, person.sourceName, taken);
      if (!block) continue;
      const name = person.name === person.sourceName ? block.name : person.name;
      Object.assign(person, { name, source: block.key, sourceName: block.name, values: { ...startingValues(setup, block), ...person.values } });
    }
    // A character who is new to the scenario does not join a game that has begun.
    const added = blocks.filter((block) => !people.some((each) => each.source === block.key));
    for (const block of added.slice(0, MOST_PEOPLE - people.length)) people.push({ ...newPerson(setup, state, block), away: people === state.characters });
  }
  const marked = state.marks.map((mark) => mark.key);
  for (const mark of state.marks) {
    const { key, name } = partFor([...setup.points, ...setup.clocks], mark.key, mark.name, marked) ?? mark;
    Object.assign(mark, { key, name });
  }
  while (present(state).length < setup.seats.min) {
    const waiting = state.characters.find((each) => each.away);
    if (waiting) waiting.away = false;
    else state.characters.push(newPerson(setup, state));
  }
  if (!present(state).some((each) => each.key === state.actor)) state.actor = present(state)[0].key;
  if (!state.pending || !isStillAsking(state, state.pending)) state.pending = null;
  return state;
}

/** A roll whose rules have changed under it may no longer come to a question. @param {State} state @param {Turn} turn */
function isStillAsking(state, turn) {
  try {
    return playOut(state, turn).result.question !== null;
  } catch {
    return false;
  }
}

/** A fresh state, with the counters of Dreadpress 0.2.0. Their names are `WHOSE TRACK` or `SECTION NAME`.
 * @param {Setup} setup @param {Record<string, unknown>} counters */
function withOldCounters(setup, counters) {
  const state = freshState(setup);
  for (const [name, value] of Object.entries(counters)) {
    const point = setup.points.find((each) => name === `${each.key.split(".")[0]} ${each.name}`);
    if (point && value === true) state.marks.push({ key: point.key, name: point.name, count: 1 });
    const [, whose, id] = /^(.*) (\S+)$/.exec(name) ?? [];
    const track = library.tracks.get(id);
    if (!track || !/^-?\d{1,12}$/.test(String(value))) continue;
    let holder = whose ? state.characters.find((each) => each.name === whose) : state;
    if (!holder && Number(value) !== track.start) {
      holder = { ...newPerson(setup, state), name: whose, away: present(state).length >= setup.seats.max };
      state.characters.push(holder);
    }
    if (holder) holder.values[id] = String(value);
  }
  return state;
}
