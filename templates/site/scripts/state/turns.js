// Plays a roll against the state of a game, as far as its answers go.
/* global Dealer, Play, Question, choiceQuestion, keepSheet, perform, resultOf, say, sheetOf */
/* exported answered, playOut, turnTitle */

/** The state is left as it is. The new one is as things stand at the roll's end, or at its `question`.
 * @param {State} before @param {Turn} turn */
function playOut(before, turn) {
  const state = { ...structuredClone({ ...before, log: [] }), log: before.log };
  const choices = [...turn.choices];
  const play = new Play(sheetOf(state, turn.seats, turn.foe), new Dealer(turn.dice, turn.byHand), (choice, options, _, names) => {
    const wanted = choices.shift();
    if (wanted === undefined) throw new Question(choiceQuestion(choice, options, play.sheet, names));
    const chosen = options.find((option) => option.id === wanted);
    if (!chosen) throw new Error(say("script.refused.not_offered", { name: wanted }));
    return chosen;
  });
  play.decks = state.decks;
  /** @type {Asking | null} */ let question = null;
  try {
    perform(play, turn.subject, turn.set, turn.outcome);
    play.dealer.finish();
  } catch (stopped) {
    if (!(stopped instanceof Question)) throw stopped;
    question = stopped.asking;
  }
  keepSheet(state, turn, play);
  return { state, result: resultOf(play, question) };
}

/** Faces as people type them: `425` for three small dice, and `00` on a d100. @param {DiceQuestion} asked @param {Setting} typed */
function facesIn({ max }, typed) {
  const words = String(typed).replaceAll("−", "-").split(/[\s,;.]+/).filter(Boolean);
  const wrong = words.find((word) => !/^[-+]?\d+$/.test(word));
  if (wrong || !words.length) throw new Error(say("script.refused.not_a_number", { value: wrong ?? "" }));
  // Where every face is one figure, no spaces are needed.
  const faces = words.flatMap((word) => (max < 10 && /^\d+$/.test(word) ? [...word] : [word])).map(Number);
  return faces.map((face) => (face === 0 && [10, 100].includes(max) ? max : face));
}

/** @param {Turn} turn @param {Asking} question @param {Setting} answer @returns {Turn} */
function answered(turn, question, answer) {
  if (question.type === "choice") return { ...turn, choices: [...turn.choices, String(answer)] };
  if (question.type === "value") return { ...turn, set: { ...turn.set, [question.name]: answer } };
  return { ...turn, dice: [...turn.dice, ...facesIn(question, answer)] };
}

/** @param {State} state @param {Turn} turn @param {boolean} isPersonal */
function turnTitle(state, { subject, seats, foe }, isPersonal) {
  const [who, against] = [state.characters.find((each) => each.key === seats[0])?.name, state.foes.find((each) => each.key === foe)?.name];
  return isPersonal ? say(against ? "script.turn.against" : "script.turn.by", { title: subject.title, who, foe: against }) : subject.title;
}
