// One game in play. Every change goes through here, and so is logged and can be undone.
/* global MOST_PEOPLE, answered, blockOf, changeWords, costOf, countOf, countersOf, fatesOf, filledInputs, fitted, freshState, givenTo, library, limited, newPerson, packOf, placeOf, playOut, present, progressOf, readSaved, say, seatsFrom, settingOf, sharedTracks, sheetOf, startingNames, subjectOf, turnTitle, amountOf */
/* exported Game, MOST_UNDOS */

const MOST_UNDOS = 50;
// Characters of log that are kept, which leaves a saved game well within its limit.
const LOG_LENGTH = 300000;

class Game {
  /** @param {Setup} setup @param {string} [saved] */
  constructor(setup, saved) {
    const { state, undo } = saved === undefined ? { state: freshState(setup), undo: [] } : readSaved(setup, saved);
    this.setup = setup;
    this.state = fitted(setup, state);
    /** @type {Earlier[]} */ this.earlier = undo;
  }

  /** The game as text, with as many steps to undo as are asked for. */
  save(undos = 0) {
    const { id, edition } = this.setup;
    return JSON.stringify({ dreadpress: "game", format: 1, of: id, edition, state: this.state, undo: undos ? this.earlier.slice(-undos) : [] });
  }

  get characters() {
    return present(this.state);
  }

  get foes() {
    return this.state.foes.filter((each) => blockOf(this.setup, each));
  }

  get endings() {
    return this.#fatesOf(this.state);
  }

  /** A state is never changed once it is in play, so what follows from it is worked out once. @type {WeakMap<State, Fate[]>} */
  #fates = new WeakMap();

  /** @param {State} state */
  #fatesOf(state) {
    const fates = this.#fates.get(state) ?? fatesOf(this.setup, state);
    this.#fates.set(state, fates);
    return fates;
  }

  get log() {
    return this.state.log;
  }

  /** The roll that is waiting for an answer, and how things stand at that point in it. */
  get waiting() {
    const turn = this.state.pending;
    return turn && { ...playOut(this.state, turn), title: this.#title(turn) };
  }

  /** A character or a foe, by key or by name. @param {string} who */
  person(who, state = this.state) {
    const everyone = [...state.characters, ...state.foes];
    const found = everyone.find((each) => each.key === who) ?? everyone.find((each) => each.name === who);
    if (!found) throw new Error(say("script.refused.unknown", { name: who }));
    return found;
  }

  /** @param {string} id a track's or a condition's @param {string} [who] */
  value(id, who = this.state.actor) {
    return String(amountOf(this.state, this.#track(id, who), this.person(who)));
  }

  /** @param {string} id @param {string} who */
  #track(id, who) {
    const counted = [...countersOf(this.setup, this.state, this.person(who)), ...sharedTracks(this.setup, this.state)];
    return counted.find((each) => each.id === id) ?? library.get(library.tracks, id);
  }

  /** Whether it matters to a roll whom it is against. @param {Roll} roll */
  isAgainst(roll) {
    const usesTrack = roll.touches.map((each) => library.tracks.get(each.track)).some((track) => track?.from && track.held_by !== "character");
    return this.foes.some((foe) => usesTrack || this.filled(roll.id, { against: foe.key }).length > 0);
  }

  /** The ids of a roll's inputs that this character or this foe fills. @param {string} id @param {{who?: string, against?: string}} picked */
  filled(id, { who, against }) {
    const [character, foe] = [who, against].map((key) => (key ? this.person(key) : undefined));
    return Object.keys(filledInputs(this.setup, library.get(library.rolls, id), character, foe));
  }

  /** @param {Subject} subject @param {TurnOptions} options @returns {Turn} */
  #turn(subject, { who = this.state.actor, other, against = this.state.foe, set = {}, dice = [], choose = [], outcome = "", byHand = false }) {
    const [roll, actor] = [library.rolls.get(subject.id), this.person(who)];
    if (!this.characters.includes(actor)) throw new Error(say("script.refused.away", actor));
    const fate = roll && this.endings.findLast((each) => each.stopsRolls && ["", actor.key].includes(each.who));
    if (fate) throw new Error(say(fate.who ? "script.refused.out" : "script.refused.over", { who: actor.name, name: fate.name }));
    const foe = against && (!roll || this.isAgainst(roll)) ? this.person(against) : undefined;
    const rules = (roll && library.packs.get(packOf(roll.id))?.rules) ?? this.setup.rules;
    const seats = seatsFrom(this.state, actor.key, rules?.characters.max ?? MOST_PEOPLE, other && this.person(other).key);
    const filled = roll ? filledInputs(this.setup, roll, actor, foe) : {};
    return { subject, seats, foe: foe?.key ?? "", set: { ...filled, ...set }, outcome, dice, choices: [choose].flat(), byHand };
  }

  /** @param {Turn} turn */
  #title(turn) {
    const [isRoll, table] = [library.rolls.has(turn.subject.id), library.tables.get(turn.subject.id)];
    return turnTitle(this.state, isRoll ? turn : { ...turn, foe: "" }, isRoll || Boolean(table && (table.acts || table.kind !== "table")));
  }

  /** What a roll would cost before its dice, and what it would ask first. Throws if the rules refuse it.
   * @param {string} name @param {TurnOptions} options */
  foresee(name, options = {}) {
    const turn = this.#turn(subjectOf(name), { ...options, byHand: true });
    const [roll, { question }] = [library.rolls.get(turn.subject.id), playOut(this.state, turn).result];
    const cost = roll ? costOf(roll.before, sheetOf(this.state, turn.seats, turn.foe), startingNames(roll, givenTo(roll, turn.set))) : [];
    return { cost, question };
  }

  /** If the result has a `question`, the roll waits for `answer`. @param {string | Subject} subject @param {TurnOptions} options */
  roll(subject, options = {}) {
    this.#refuseIfWaiting();
    return this.#advance(this.#turn(typeof subject === "string" ? subjectOf(subject) : subject, options));
  }

  /** Faces, an option's id or a number. With none, dice are rolled as far as the next choice. @param {Setting} [answer] */
  answer(answer) {
    const [turn, question] = [this.state.pending, this.waiting?.result.question];
    if (!turn || !question) throw new Error(say("script.refused.nothing_asked"));
    if (answer === undefined) return this.#advance(turn, false);
    const next = answered(turn, question, answer);
    // A face too many is refused as it is typed, and not after some later choice.
    const count = question.type === "dice" ? next.dice.length - playOut(this.state, next).result.dice.length : 0;
    if (count > 0) throw new Error(say("script.refused.faces_left", { count }));
    return this.#advance(next);
  }

  /** Makes someone else the other character, in the roll that is waiting. @param {string} who */
  involve(who) {
    const turn = this.state.pending;
    if (!turn) throw new Error(say("script.refused.nothing_asked"));
    return this.#advance({ ...turn, seats: seatsFrom(this.state, turn.seats[0], turn.seats.length, this.person(who).key) });
  }

  /** Drops the roll that is waiting, and all that it has done. */
  cancel() {
    if (this.state.pending) this.#change((state) => void (state.pending = null));
  }

  #refuseIfWaiting() {
    if (this.state.pending) throw new Error(say("script.refused.waiting", this.state.pending.subject));
  }

  /** @param {Turn} turn @returns {Result} */
  #advance(turn, byHand = turn.byHand) {
    const { state: after, result } = playOut(this.state, { ...turn, byHand });
    if (result.question) {
      const dice = result.dice.length > turn.dice.length ? result.dice : turn.dice;
      this.#change((state) => void (state.pending = { ...turn, dice }));
      return result;
    }
    const entry = { title: this.#title(turn), steps: result.steps, secrets: result.secrets };
    const endings = this.#commit({ ...after, pending: null }, entry);
    return { ...result, steps: [...result.steps, ...endings], text: [result.text, ...endings.map((each) => each.text)].join("\n") };
  }

  /** @param {(state: State) => string[] | void} work changes a copy of the state, and says what it did */
  #change(work) {
    const state = { ...structuredClone({ ...this.state, log: [] }), log: this.state.log };
    /** @type {Step[]} */ const steps = (work(state) ?? []).map((text) => ({ type: "change", text }));
    this.#commit(state, { title: "", steps, secrets: [] });
  }

  /** Moves on to this state, and gives the endings that it brings. @param {State} state @param {Omit<LogEntry, "turn">} entry */
  #commit(state, entry) {
    const [{ log, ...before }, held, fates] = [this.state, this.endings, this.#fatesOf(state)];
    const reached = fates.filter((fate) => !held.some((each) => each.who === fate.who && each.id === fate.id));
    /** @type {Step[]} */ const endings = reached.map((fate) => ({ type: "ending", text: this.endingWords(fate, state) }));
    const [turn, steps] = [before.turn + 1, [...entry.steps, ...endings]];
    const logged = steps.length || entry.title ? [...log, { ...entry, turn, steps }] : log;
    let length = 0;
    const oldest = logged.findLastIndex((each) => (length += JSON.stringify(each).length) > LOG_LENGTH);
    const playing = present(state).filter(({ key }) => !fates.some((fate) => fate.who === key));
    const keepsTurn = present(state).some(({ key }) => key === state.actor) && !reached.some((fate) => fate.who === state.actor);
    const actor = keepsTurn ? state.actor : (playing[0] ?? present(state)[0]).key;
    this.earlier = [...this.earlier, before].slice(-MOST_UNDOS);
    this.state = { ...state, turn, actor, log: logged.slice(Math.min(oldest + 1, logged.length - 1)) };
    return endings;
  }

  /** @param {Fate} fate */
  endingWords({ who, name, text }, state = this.state) {
    const title = who ? say("rules.named", { name: this.person(who, state).name, value: name }) : say("script.the_end", { name });
    return say("script.headed", { name: title, text }).trim();
  }

  /** Takes back the last change, or the last answer. */
  undo() {
    const before = this.earlier.pop();
    if (before) this.state = fitted(this.setup, { ...before, log: before.log ?? this.state.log.filter((each) => each.turn <= before.turn) });
  }

  /** Begins again, or goes on from a saved game. Either can be undone. @param {string} [saved] */
  restart(saved) {
    const { state } = new Game(this.setup, saved);
    // Only the last game that was put away keeps its log, so that the steps to undo stay small.
    const since = this.earlier.findLastIndex((each) => each.log) + 1;
    [this.earlier, this.state] = [[...this.earlier.slice(since), this.state].slice(-MOST_UNDOS), state];
  }

  /** Says who rolls next, and against whom. This is no move, so it is not undone. @param {{who?: string, against?: string}} picked */
  pick({ who = this.state.actor, against = this.state.foe }) {
    this.state = { ...this.state, actor: this.person(who).key, foe: against && this.person(against).key };
  }

  /** Sets a track by hand, as far as its limits allow. @param {string} id @param {Setting} to */
  set(id, to, who = this.state.actor) {
    this.#refuseIfWaiting();
    const [track, holder] = [this.#track(id, who), this.person(who)];
    const [before, after] = [amountOf(this.state, track, holder), limited(track, settingOf(to))];
    const name = track.held_by === "character" ? say("rules.held", { who: holder.name, track: track.name }) : track.name;
    if (!after.compare(before)) return;
    this.#change((state) => {
      const person = this.person(who, state);
      const [values, key] = placeOf(state, track, person);
      values[key] = String(after);
      delete person.lasts[id];
      return [changeWords(track, name, before, after)];
    });
  }

  /** Ticks a scene, a clue or a revelation, or with 0 clears it. For a clock, `count` is the steps that it has taken.
   * @param {string} name its key, anchor or name */
  mark(name, count = 1) {
    const part = [...this.setup.points, ...this.setup.clocks].find((each) => [each.key, each.anchor, each.name].includes(name));
    if (!part) throw new Error(say("script.refused.unknown", { name }));
    const most = "steps" in part ? part.steps.length : 1;
    const to = Math.max(0, Math.min(most, Math.trunc(Number(count)) || 0));
    if (to === countOf(this.state, part)) return;
    const before = progressOf(this.setup, this.state);
    this.#change((state) => {
      state.marks = [...state.marks.filter((each) => each.key !== part.key), ...(to ? [{ key: part.key, name: part.name, count: to }] : [])];
      if ("steps" in part) return [say("script.plot.clock", { name: part.name, count: to, most, step: part.steps[to - 1] ?? "" }).trim()];
      const now = progressOf(this.setup, state);
      const revealed = now.filter(({ point, done }, place) => point !== part && done && !before[place].done);
      const opened = now.filter(({ point, done, open }, place) => point.kind === "scene" && open && !done && !before[place].open);
      const follows = [...revealed.map(({ point }) => say("script.plot.revealed", point)), ...opened.map(({ point }) => say("script.plot.opened", point))];
      return [say(to ? `script.plot.ticked.${part.kind}` : "script.plot.cleared", part), ...follows];
    });
  }

  /** Adds a character, or another foe like this one. @param {string} [like] */
  add(like) {
    this.#refuseIfWaiting();
    if ((like ? this.state.foes : this.state.characters).length >= MOST_PEOPLE || (!like && this.characters.length >= this.setup.seats.max)) {
      throw new Error(say("script.refused.seats", this.setup.seats));
    }
    this.#change((state) => {
      const person = newPerson(this.setup, state, like ? blockOf(this.setup, this.person(like)) : undefined);
      (like ? state.foes : state.characters).push(person);
      return [say("script.cast.joins", person)];
    });
  }

  /** Brings a character into play, or has them sit it out. @param {string} who @param {boolean} plays */
  seat(who, plays) {
    this.#refuseIfWaiting();
    this.#change((state) => {
      const [person, { min, max }] = [this.person(who, state), this.setup.seats];
      person.away = !plays;
      if (present(state).length < min) throw new Error(say("script.refused.too_few", { count: min }));
      if (plays && present(state).length > max) throw new Error(say("script.refused.seats", { min, max }));
      return [say(plays ? "script.cast.joins" : "script.cast.leaves", person)];
    });
  }

  /** @param {string} who @param {string} name */
  rename(who, name) {
    if (name.trim()) this.#change((state) => void (this.person(who, state).name = name.trim().slice(0, 100)));
  }

  /** Gives a character or a foe a counter of the table's own. @param {string} who @param {string} name */
  addCounter(who, name) {
    if (name.trim()) this.#change((state) => void (this.person(who, state).values[`own ${name.trim().slice(0, 100)}`] ??= "0"));
  }

  /** Takes a madness or a mutation from a character, and gives it `to` another if one is named.
   * @param {string} who @param {number} place @param {string} [to] */
  relieve(who, place, to) {
    this.#change((state) => {
      const person = this.person(who, state);
      return person.afflictions.splice(place, 1).flatMap((affliction) => {
        const lost = say("script.lost", { track: say("rules.held", { who: person.name, track: affliction.name }) });
        if (!to) return lost;
        this.person(to, state).afflictions.push(affliction);
        return [lost, say("script.gained", { track: say("rules.held", { who: this.person(to, state).name, track: affliction.name }) })];
      });
    });
  }
}
