// One roll from a fresh start, as `dreadpress roll` makes it.
/* global Dealer, Evaluator, Play, Sheet, Unrolled, choiceQuestion, givenTo, library, packOf, say, settingOf, stemOf, within */
/* exported perform, resultOf, rollOnce, subjectOf */

const SEATS = ["", "other", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
const USUAL_PARTY = 4;

/** A roll or a table, by its id, an alias, or its name alone if nothing else has that. Or else plain dice.
 * @param {string} name @returns {Subject} */
function subjectOf(name) {
  const exact = library.rolls.get(name) ?? library.tables.get(name);
  /** @param {Roll | Table} each */
  const isCalled = (each) => [each.id, ...each.aliases].some((id) => [id, `${packOf(each.id)}/${id}`, id.split("/").at(-1)].includes(name));
  const found = exact ? [exact] : [...library.rolls.values(), ...library.tables.values()].filter(isCalled);
  if (found.length === 1) return { id: found[0].id, title: found[0].title };
  const { sum } = new Unrolled(name);
  if (found.length || !sum) throw new Error(say("script.refused.unknown", { name }));
  return { id: "", title: name, sum };
}

/** @param {Play} play @param {Subject} subject @param {Settings} set @param {string} [outcome] */
function perform(play, { id, sum, asks }, set, outcome) {
  const roll = library.rolls.get(id);
  const picked = roll?.outcomes.find((each) => each.id === outcome);
  if (outcome && !picked) throw new Error(say("script.refused.no_value", { name: outcome }));
  if (roll) return play.roll(roll, givenTo(roll, set, picked), picked);
  if (Object.keys(set).length) throw new Error(say("script.refused.no_value", { name: Object.keys(set) }));
  if (sum) play.tell("outcome", String(play.amount(sum, "")));
  else if (asks) play.tell("row", play.drawn(id, asks));
  else play.draw(id);
}

/** @param {Play} play @param {Asking | null} question @returns {Result} */
function resultOf(play, question) {
  play.tell();
  const { steps, secrets, landed, rolled } = play;
  const text = steps.filter((step) => step.type !== "dice").map((step) => step.text).join("\n");
  return { text, outcome: rolled.outcome?.id ?? null, result: rolled.result?.toString() ?? null, dice: play.dealer.dealt, steps, secrets, landed, question };
}

/** Sets the tracks that these settings name, and gives the other settings.
 * @param {Sheet} sheet @param {Subject} subject @param {Settings} settings */
function withoutTracks(sheet, { id }, settings) {
  const packs = id ? [packOf(id), ...library.get(library.packs, packOf(id)).requires] : [];
  const tracks = packs.flatMap((pack) => [...library.tracks.values()].filter((each) => packOf(each.id) === pack));
  /** @type {Settings} */ const rest = {};
  for (const [key, typed] of Object.entries(settings)) {
    const name = key.toLowerCase().replaceAll("-", "_");
    const [stem, whose = ""] = name.split(".").reverse();
    const track = SEATS.includes(whose) && tracks.find((each) => stemOf(each.id) === stem);
    if (!track) {
      rest[name] = typed;
      continue;
    }
    const value = settingOf(typed);
    sheet.set(track.id, SEATS.indexOf(whose), value);
    if (sheet.value(track.id, SEATS.indexOf(whose)).compare(value)) throw new Error(say("script.refused.past_limits", { name: track.name, value }));
  }
  return rest;
}

/** A choice that `choose` does not settle is told of, and left open. @param {Subject} subject @param {RollOptions} options */
function rollOnce(subject, { dice = [], set: { characters, ...set } = {}, choose = [], outcome }) {
  const rules = library.packs.get(packOf(subject.id))?.rules;
  const [seats, sheet] = [rules?.characters ?? { min: 1, max: SEATS.length }, new Sheet(Number(characters ?? rules?.characters.max ?? USUAL_PARTY))];
  if (!Number.isInteger(sheet.characters) || !within(seats, sheet.characters)) throw new Error(say("script.refused.seats", seats));
  const inputs = withoutTracks(sheet, subject, set);
  /** @type {Asking | null} */ let open = null;
  const play = new Play(sheet.copy(), new Dealer(dice), (choice, options, _, names) => {
    const chosen = [choose].flat().map((id) => options.find((option) => option.id === id)).find(Boolean);
    if (chosen) return chosen;
    const asking = choiceQuestion(choice, options, play.sheet, names);
    const lines = asking.options.map(({ id, name, text, cost }) => `  [${id}] ${say("script.headed", { name, text: [text, cost.join(" · ")].join(" ").trim() })}`);
    play.tell("choice", [asking.text, ...lines].join("\n"));
    open ??= asking;
  });
  perform(play, subject, inputs, outcome);
  play.dealer.finish();
  const before = new Evaluator(sheet, new Dealer(), new Map());
  for (const ending of rules && library.rolls.has(subject.id) ? [rules.out, ...rules.endings] : []) {
    if (ending && play.evaluator().holds(ending.when) && !before.holds(ending.when)) play.tell("ending", say("script.headed", ending).trim());
  }
  return resultOf(play, open);
}
