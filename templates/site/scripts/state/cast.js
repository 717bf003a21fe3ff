// Characters and foes: what their stat blocks fill in, and where each number is kept.
/* global Fraction, Sheet, library, limited, say, stemOf */
/* exported blockOf, countersOf, filledInputs, keepSheet, newPerson, placeOf, present, seatsFrom, sharedTracks, sheetOf, startingValues, amountOf */

/** @param {State} state */
const present = (state) => state.characters.filter((each) => !each.away);

/** @param {Setup} setup @param {Person} person */
const blockOf = (setup, person) => [...setup.characters, ...setup.foes].find((block) => block.key === person.source);

/** The key of the stat that fills a character's track. @param {Track} track */
const sourceOf = (track) => track.from ?? stemOf(track.id);

/** @param {Setup} setup */
const ownTracks = (setup) => setup.tracks.filter((track) => track.held_by === "character");

/** The numbers in a stat block that fill no track are counted as they are. @param {Setup} setup @param {StatBlock} [block] @returns {Track[]} */
function statTracks(setup, block) {
  const filling = block && setup.characters.includes(block) ? ownTracks(setup).map(sourceOf) : [];
  const counted = block?.stats.filter((stat) => stat.number !== undefined && !filling.includes(stat.key)) ?? [];
  return counted.map(({ key, name, number = 0 }) => {
    const min = Fraction.of(number).top < 0n ? null : 0;
    return { id: `stat ${key}`, name, start: 0, min, max: null, held_by: "character" };
  });
}

/** @param {Setup} setup @param {StatBlock} [block] @returns {Record<string, string>} */
function startingValues(setup, block) {
  const tracks = block && setup.characters.includes(block) ? ownTracks(setup) : [];
  const numbers = new Map(block?.stats.map((stat) => [stat.key, stat.number]));
  const filled = [
    ...tracks.map((track) => [track.id, numbers.get(sourceOf(track))]),
    ...statTracks(setup, block).map((track) => [track.id, numbers.get(track.id.slice("stat ".length))]),
  ];
  return Object.fromEntries(filled.filter(([, number]) => number !== undefined).map(([id, number]) => [id, String(number)]));
}

/** @param {Setup} setup @param {State} state @param {StatBlock} [block] @returns {Person} */
function newPerson(setup, state, block) {
  const everyone = [...state.characters, ...state.foes];
  const count = 1 + (block ? everyone.filter((each) => each.source === block.key) : state.characters).length;
  const name = !block ? say("script.cast.character", { count }) : count > 1 ? say("script.cast.numbered", { name: block.name, count }) : block.name;
  const key = String(1 + Math.max(0, ...everyone.map((each) => Number(each.key))));
  return { key, source: block?.key ?? "", sourceName: block?.name ?? "", name, away: false, values: startingValues(setup, block), lasts: {}, afflictions: [] };
}

/** The setup's tracks, and any others that a roll has changed. @param {Setup} setup @param {Person | State} holder */
function tracksFor(setup, holder) {
  return [...new Set([...setup.tracks, ...Object.keys(holder.values).flatMap((id) => library.tracks.get(id) ?? [])])];
}

/** All that is counted for a character or a foe, conditions too. @param {Setup} setup @param {State} state @param {Person} person @returns {Track[]} */
function countersOf(setup, state, person) {
  const tracks = state.characters.includes(person) ? tracksFor(setup, person).filter((track) => track.held_by === "character") : [];
  const added = Object.keys(person.values).filter((id) => id.startsWith("own "));
  const own = added.map((id) => ({ id, name: id.slice("own ".length), start: 0, min: null, max: null, held_by: "character" }));
  return [...tracks, ...statTracks(setup, blockOf(setup, person)), ...own];
}

/** @param {Setup} setup @param {State} state */
const sharedTracks = (setup, state) => tracksFor(setup, state).filter((track) => track.held_by !== "character");

/** Who holds a track, and under which key. A shared one that is `from` a stat is that of the foe in hand.
 * @param {State} state @param {Track} track @param {Person} [person] @returns {[Record<string, string>, string]} */
function placeOf(state, track, person, foeKey = state.foe) {
  if (track.held_by === "character" && person) return [person.values, track.id];
  const [foe, stat] = [state.foes.find((each) => each.key === foeKey), `stat ${track.from}`];
  return track.from && foe && stat in foe.values ? [foe.values, stat] : [state.values, track.id];
}

/** @param {State} state @param {Track} track @param {Person} [person] @param {string} [foe] */
function amountOf(state, track, person, foe) {
  const [values, key] = placeOf(state, track, person, foe);
  return limited(track, Fraction.of(values[key] ?? track.start));
}

/** The keys of those in play, round the table from whoever rolls. The `other` comes second.
 * @param {State} state @param {string} who @param {number} most */
function seatsFrom(state, who, most, other = "") {
  const keys = present(state).map((each) => each.key);
  const round = [...keys.slice(keys.indexOf(who)), ...keys];
  return [...new Set([who, other, ...round].filter((key) => keys.includes(key)))].slice(0, most);
}

/** @param {State} state @param {string[]} seats */
const seated = (state, seats) => seats.flatMap((key) => state.characters.find((each) => each.key === key) ?? []);

/** @param {State} state @param {string[]} seats @param {string} foe */
function sheetOf(state, seats, foe) {
  const people = seated(state, seats);
  const sheet = new Sheet(people.length, people.map((each) => each.name));
  for (const track of library.tracks.values()) {
    people.forEach((person, seat) => sheet.set(track.id, seat, amountOf(state, track, person, foe)));
  }
  return sheet;
}

/** Writes back what a roll has changed. @param {State} state @param {Turn} turn @param {Play} play */
function keepSheet(state, { seats, foe }, { sheet, afflictions }) {
  seated(state, seats).forEach((person, seat) => {
    for (const track of library.tracks.values()) {
      const [value, [values, key]] = [sheet.value(track.id, seat), placeOf(state, track, person, foe)];
      if (value.compare(amountOf(state, track, person, foe))) values[key] = String(value);
      const time = sheet.lasts.get(`${seat} ${track.id}`);
      if (time !== undefined) person.lasts[track.id] = time;
    }
    person.afflictions.push(...afflictions.filter((each) => each.seat === seat).map(({ table, name, text }) => ({ table, name, text })));
  });
}

/** What a stat gives an input, if the input can take it. @param {Input} input @param {Stat} stat @param {Person["values"]} counted */
function asInput(input, stat, counted) {
  const text = stat.text.toLowerCase();
  if (input.type === "flag") return stat.flag;
  if (input.type === "option") return input.options[(input.matching ?? input.options).findIndex((word) => word.toLowerCase().replaceAll("_", " ") === text)];
  if (stat.number === undefined) return input.type === "dice" && stat.dice ? stat.text : undefined;
  return counted[`stat ${stat.key}`] ?? String(stat.number);
}

/** The inputs that a character or a foe fills. One that says where it is `from` is the foe's.
 * @param {Setup} setup @param {Roll} roll @param {Person} [character] @param {Person} [foe] @returns {Settings} */
function filledInputs(setup, roll, character, foe) {
  /** @param {Input} input @param {Person} [person] */
  function filled(input, person) {
    if (!person) return undefined;
    const [key, stats] = [input.from ?? input.id, blockOf(setup, person)?.stats];
    const [stat, atStart] = [stats?.find((each) => each.key === key), stats?.find((each) => `${each.key}.start` === key)];
    return stat ? asInput(input, stat, person.values) : atStart && asInput(input, atStart, {});
  }
  const pairs = roll.inputs.map((input) => [input.id, (input.from ? undefined : filled(input, character)) ?? filled(input, foe)]);
  return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
}
