// What effects would do as things stand, as far as can be told with no dice.
/* global Dealer, Evaluator, Question, anyOf, library, say */
/* exported choiceQuestion, costOf */

// A longer summary would crowd the other options off a phone's screen.
const LONGEST_SUMMARY = 160;

/** What a further roll may cost is known only from its summary. @param {Roll} roll */
function nextRollWords({ title, summary }) {
  const name = say("script.cost.roll", { title });
  return summary && summary.length <= LONGEST_SUMMARY ? say("script.headed", { name, text: summary }) : name;
}

/** It changes the sheet, so give it a copy. @param {Effect[]} effects @param {Sheet} sheet @param {Names} names @returns {string[]} */
function costOf(effects, sheet, names) {
  const evaluator = new Evaluator(sheet, new Dealer([], true), names);

  /** @param {Effect} effect @returns {string | string[]} */
  function foreseen(effect) {
    if (effect.type === "text") return effect.text;
    if (effect.type === "draw") return say("script.cost.draw", library.get(library.tables, effect.table));
    if (effect.type === "roll") return nextRollWords(library.get(library.rolls, effect.roll));
    if (effect.type === "if") return costOf(evaluator.holds(effect.if) ? effect.then : effect.else, sheet, names);
    if (effect.type === "change") return sheet.change(effect, evaluator.amount(effect.amount));
    const options = effect.options.filter((option) => evaluator.holds(option.if));
    if (options.length < 2) return costOf(options[0]?.effects ?? [], sheet, names);
    const priced = options.map(({ name, effects: own }) => {
      const cost = costOf(own, sheet.copy(), names).join(" · ");
      return cost ? say("script.cost.priced", { name, cost }) : name;
    });
    return say(`script.cost.choice.${effect.by}`, { options: anyOf(priced) });
  }

  /** @param {Effect} effect */
  function words(effect) {
    try {
      return foreseen(effect);
    } catch (stopped) {
      if (!(stopped instanceof Question)) return stopped instanceof Error ? stopped.message : "";
      if (effect.type !== "change" || stopped.asking.type !== "dice") return say("script.cost.unknown");
      return say(`script.cost.change.${effect.operator}`, { track: sheet.name(effect.track, effect.seat), dice: stopped.asking.dice });
    }
  }

  return [...new Set(effects.flatMap(words))].filter(Boolean);
}

/** @param {Choice} choice @param {ChoiceOption[]} options @param {Sheet} sheet @param {Names} names @returns {ChoiceQuestion} */
function choiceQuestion(choice, options, sheet, names) {
  const priced = options.map(({ id, name, text, effects }) => ({ id, name, text, cost: costOf(effects, sheet.copy(), names) }));
  return { type: "choice", text: say(`script.choose.${choice.by}`), options: priced };
}
