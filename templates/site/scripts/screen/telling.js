// Shows what happened, and asks what a roll is waiting for.
/* global button, el, say, signed, typedLine */
/* exported asking, telling */

const MOST_KEYS = 20;

/** @param {number[]} faces @param {number[]} kept */
function diceOf(faces, kept = faces) {
  const left = [...kept];
  return faces.flatMap((face) => {
    const isKept = left.includes(face) && left.splice(left.indexOf(face), 1);
    return [" ", el(isKept ? "b" : "s", { class: "die" }, signed(face))];
  });
}

/** @param {Step} step */
function stepOf({ type, text, faces, kept }) {
  return el("p", { "data-step": type }, text, diceOf(faces ?? [], kept ?? undefined));
}

/** @param {Omit<LogEntry, "turn">} entry */
function telling({ title, steps, secrets }) {
  return [
    title && el("p", { class: "told" }, title),
    ...steps.map(stepOf),
    ...secrets.map((text) => el("p", { class: "secret" }, say("script.secret", { text }))),
  ];
}

/** @param {Tray} tray @param {string} label @param {string} inputmode */
function typedAnswer(tray, label, inputmode) {
  return typedLine(label, say("script.ask.enter"), (typed) => tray.play((game) => game.answer(typed)), inputmode);
}

/** @param {Tray} tray @param {DiceQuestion} question */
function askingDice(tray, { text, min, max, faces, left }) {
  const sides = max - min < MOST_KEYS ? Array.from({ length: max - min + 1 }, (_, place) => min + place) : [];
  const keys = sides.map((face) => button(signed(face), () => tray.play((game) => game.answer(face)), { "data-face": face, "data-repeats": left > 1 }));
  const blanks = Array.from({ length: left }, () => [" ", el("span", { class: "die", "aria-hidden": true }, "?")]);
  return [
    el("p", { class: "asked" }, text, diceOf(faces), blanks.flat()),
    keys.length > 0 && el("div", { class: max % 5 ? "keypad" : "keypad fives", role: "group", "aria-label": text }, keys),
    typedAnswer(tray, say("script.ask.faces"), min < 0 ? "text" : "decimal"),
  ];
}

/** @param {Tray} tray @param {ChoiceQuestion} question */
function askingChoice(tray, { text, options }) {
  const offered = options.map(({ id, name, text: words, cost }) => {
    const said = [el("b", {}, name), words && el("span", {}, ` ${words}`), cost.length > 0 && el("span", { class: "cost" }, ` ${cost.join(" · ")}`)];
    return button(said, () => tray.play((game) => game.answer(id)), { class: "option", "data-option": id });
  });
  return [el("p", { class: "asked" }, text), ...offered];
}

/** @param {Tray} tray @param {Asking} question @param {number} answers how many choices have been made */
function asking(tray, question, answers) {
  /** @type {Child[]} */ let body = [el("p", { class: "asked" }, question.text), typedAnswer(tray, say("script.ask.number"), "text")];
  if (question.type === "dice") body = askingDice(tray, question);
  if (question.type === "choice") body = askingChoice(tray, question);
  const rest = question.type === "dice" && button(say("script.ask.roll_rest"), () => tray.play((game) => game.answer()));
  const cancel = button(say("script.ask.cancel"), () => tray.play((game) => game.cancel()));
  const attributes = { id: "question", "data-asks": question.type, "data-key": `${answers} ${question.text}`, tabindex: -1 };
  return el("div", attributes, body, el("div", { class: "actions" }, cancel, rest));
}
