// The value of every track while one roll is made. Seat 0 is whoever rolls.
/* global Fraction, capital, library, say */
/* exported Sheet, changeWords, limited */

/** @param {Band} track @param {Fraction} value */
function limited({ min, max }, value) {
  if (min !== null && value.compare(Fraction.of(min)) < 0) return Fraction.of(min);
  return max !== null && value.compare(Fraction.of(max)) > 0 ? Fraction.of(max) : value;
}

/** Nothing, if nothing changed. @param {Track} track @param {string} name @param {Fraction} before @param {Fraction} after */
function changeWords(track, name, before, after) {
  if (!after.compare(before)) return "";
  if (track.is_condition) return say(after.top ? "script.gained" : "script.lost", { track: name });
  return say("script.changed", { track: name, before, after });
}

class Sheet {
  /** @param {number} characters @param {string[]} names of those in each seat, if they have any */
  constructor(characters, names = []) {
    this.characters = characters;
    this.names = names;
    /** By seat and id. @type {Map<string, Fraction>} */ this.values = new Map();
    /** How long each condition that was gained lasts. @type {Map<string, string>} */ this.lasts = new Map();
  }

  copy() {
    return Object.assign(new Sheet(this.characters, this.names), { values: new Map(this.values) });
  }

  /** @param {string} id @param {number} seat @param {number} seenFrom */
  #slot(id, seat, seenFrom = 0) {
    if (library.get(library.tracks, id).held_by !== "character") return `0 ${id}`;
    if (seat >= this.characters) throw new Error(say("script.refused.no_character"));
    return `${(seat + seenFrom) % this.characters} ${id}`;
  }

  /** @param {string} id @param {number} seat */
  name(id, seat) {
    const { name: track, held_by } = library.get(library.tracks, id);
    if (!seat || held_by !== "character") return track;
    return capital(say("rules.held", { who: this.names[seat] ?? say(`rules.who.${seat}`), track }));
  }

  /** @param {string} id @param {number} seat */
  value(id, seat, seenFrom = 0) {
    const start = library.get(library.tracks, id).start;
    return this.values.get(this.#slot(id, seat, seenFrom)) ?? Fraction.of(start);
  }

  /** Sets a track, as far as its limits allow. @param {string} id @param {number} seat @param {Fraction} to */
  set(id, seat, to) {
    this.values.set(this.#slot(id, seat), limited(library.get(library.tracks, id), to));
  }

  /** Makes a change, and says what came of it. @param {Change} change @param {Fraction} amount */
  change({ track: id, seat, operator }, amount, time = "") {
    const [track, name, before] = [library.get(library.tracks, id), this.name(id, seat), this.value(id, seat)];
    this.set(id, seat, operator === "=" ? amount : before.plus(operator === "+=" ? amount : amount.negated()));
    const change = changeWords(track, name, before, this.value(id, seat));
    if (track.is_condition && (change || time)) this.lasts.set(this.#slot(id, seat), time);
    return time ? say("script.lasting", { change: say("script.gained", { track: name }), time }) : change;
  }
}
