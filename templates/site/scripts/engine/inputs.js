// What a roll is told, and whether the rules allow it.
/* global Fraction, Pool, Question, Unrolled, say, within */
/* exported checkInputs, givenTo, numbersIn, settingOf, startingNames */

/** @param {Setting} typed */
function numbersIn(typed) {
  return (Array.isArray(typed) ? typed : String(typed).split(/[\s,;]+/).filter(Boolean)).map(Fraction.of);
}

/** A number, or yes or no. @param {Setting} typed */
function settingOf(typed) {
  const word = String(typed).trim().toLowerCase();
  return Fraction.of(["yes", "true", "on"].includes(word) || (!["no", "false", "off"].includes(word) && word));
}

/** @param {Input} input @param {Setting} typed @returns {Value | Unrolled} */
function inputValue(input, typed) {
  if (input.type === "list") return numbersIn(typed);
  if (input.type === "dice" && !/^\s*-?\d+\s*$/.test(String(typed))) {
    const dice = new Unrolled(String(typed));
    if (!dice.sum) throw new Error(say("script.refused.not_dice", input));
    return dice;
  }
  const place = input.options.indexOf(String(typed).toLowerCase().replaceAll("-", "_"));
  return place < 0 ? settingOf(typed) : Fraction.of(place);
}

/** Settings as the values of a roll's inputs. Where its outcome is `picked`, they may stand in for its dice too.
 * @param {Roll} roll @param {Settings} settings @param {Outcome} [picked] @returns {Names} */
function givenTo(roll, settings, picked) {
  /** @type {Names} */ const given = new Map();
  for (const [name, typed] of Object.entries(settings)) {
    const [input, named] = [roll.inputs.find((each) => each.id === name), roll.values.find((each) => each.name === name)];
    if (input) given.set(name, inputValue(input, typed));
    else if (picked && named?.value.type === "dice") given.set(name, new Pool(numbersIn(typed)));
    else if (picked && (named || name === "result")) given.set(name, settingOf(typed));
    else throw new Error(say("script.refused.no_value", { name }));
  }
  return given;
}

/** @param {Roll} roll @param {Names} given @returns {Names} */
function startingNames(roll, given) {
  const names = new Map(given);
  for (const input of roll.inputs) {
    input.options.forEach((option, place) => names.set(option, Fraction.of(place)));
    const set = given.get(input.id) ?? inputValue(input, input.default);
    names.set(input.id, set);
    if (set instanceof Unrolled || set instanceof Pool || set instanceof Question || input.type === "dice") continue;
    const values = [set].flat().map(Fraction.of);
    if (input.type !== "flag" && values.some((value) => value.bottom !== 1n || !within(input, value.floor()))) {
      throw new Error(say("script.refused.out_of_range", input));
    }
    names.set(input.id, input.type === "list" ? values : input.type === "flag" ? values[0].top !== 0n : values[0]);
  }
  return names;
}

/** Refuses a roll or an input that the rules do not allow as things stand. @param {Roll} roll @param {Evaluator} evaluator */
function checkInputs(roll, evaluator) {
  if (!evaluator.holds(roll.available)) throw new Error(say("script.refused.not_allowed", { name: roll.title, when: roll.available_text }));
  for (const input of roll.inputs) {
    const value = evaluator.names.get(input.id);
    const isUsed = String(typeof value === "boolean" ? Number(value) : value) !== String(inputValue(input, input.default));
    if (isUsed && !evaluator.holds(input.needs)) throw new Error(say("script.refused.not_allowed", { name: input.name, when: input.needs_text }));
  }
}
