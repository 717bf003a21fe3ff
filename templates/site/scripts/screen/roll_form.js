// The form for one of a game's rolls: who rolls, against whom, and what the rules need to be told.
/* global button, capital, chips, el, filledInputs, labelOf, library, packOf, root, say, seatsFrom, signed, stepper */
/* exported otherPicker, rollForm, whoPicker */

const MOST_CHIPS = 6;

/** @param {Tray} tray */
function whoPicker(tray) {
  const { characters, state } = tray.game;
  /** @param {string} who */
  const pick = (who) => tray.pick({ who });
  return characters.length > 1 && el("div", { class: "who-rolls" }, chips(say("script.roll.who"), characters.map((each) => [each.key, each.name]), state.actor, pick));
}

/** @param {Game} game @param {string} id the roll's @param {string[]} seats @param {(other: string) => unknown} pick */
function otherPicker(game, id, [who, second], pick) {
  const others = seatsFrom(game.state, who, Infinity).slice(1);
  const isShared = library.rolls.get(id)?.touches.some((each) => each.seat > 0) && library.get(library.packs, packOf(id)).rules?.characters.max !== 1;
  return isShared && others.length > 1 && chips(say("script.roll.second"), others.map((key) => [key, game.person(key).name]), second ?? others[0], pick);
}

/** @param {Tray} tray @param {Roll} roll */
function foePicker(tray, roll) {
  const { game } = tray;
  const options = [{ key: "", name: say("script.roll.nobody") }, ...game.foes].map(({ key, name }) => el("option", { value: key, selected: key === game.state.foe }, name));
  const select = el("select", { name: "against", onchange: (event) => tray.pick({ against: event.target.value }) }, options);
  return game.isAgainst(roll) && el("label", { class: "field" }, el("span", {}, say("script.roll.against")), select);
}

/** @param {Game} game @param {Roll} roll @param {TurnOptions} options */
function foreseen(game, roll, options) {
  try {
    return { ...game.foresee(roll.id, options), refusal: "" };
  } catch (refused) {
    return { cost: [], question: null, refusal: refused instanceof Error ? refused.message : String(refused) };
  }
}

/** Whether a roll is over once its first choice is made, and so has no dice.
 * @param {Game} game @param {Roll} roll @param {TurnOptions} options @param {Asking} question */
function isOnlyChoice(game, roll, options, question) {
  return question.type === "choice" && question.options.every(({ id }) => !foreseen(game, roll, { ...options, choose: id }).question);
}

/** @param {Input} input @param {Setting} value @param {string} barred why it cannot be turned on
 * @param {(value: Setting) => void} set */
function control(input, value, barred, set) {
  const name = capital(input.name);
  if (input.type === "flag") {
    const box = el("input", { type: "checkbox", checked: Boolean(value), disabled: Boolean(barred), onchange: (event) => set(event.target.checked) });
    return el("label", { class: "tick" }, box, name);
  }
  if (input.type === "option") {
    return chips(name, input.options.map((word) => [word, labelOf(word)]), typeof value === "number" ? input.options[value] : String(value), set);
  }
  if (input.type !== "number") {
    const box = el("input", { type: "text", autocomplete: "off", value: [value].flat().join(", "), oninput: (event) => set(event.target.value) });
    return el("label", { class: "field" }, el("span", {}, name), box);
  }
  if (input.max - input.min < MOST_CHIPS) {
    const numbers = Array.from({ length: input.max - input.min + 1 }, (_, place) => String(input.min + place));
    return chips(name, numbers.map((number) => [number, signed(number)]), String(value), set);
  }
  const step = (/** @type {number} */ by) => set(Math.max(input.min, Math.min(input.max, (Math.round(Number(value)) || 0) + by)));
  return stepper(name, name, input, String(value), step, set);
}

/** @param {Tray} tray @param {Roll} roll */
function ruleOf(tray, roll) {
  const outcomes = roll.outcomes.map(({ name, when, summary, text }) => {
    const ends = when && (when.min === when.max ? "one" : when.min === null ? "up_to" : when.max === null ? "from" : "between");
    return say("script.headed", { name: ends ? say(`script.roll.band.${ends}`, { ...when, name }) : name, text: summary ?? text });
  });
  const said = [roll.text, roll.summary, ...outcomes].filter(Boolean).map((words) => el("p", { class: "hint" }, words));
  const inFull = roll.address && el("p", {}, el("a", { href: root + roll.address, onclick: () => tray.makeWay() }, say("script.roll.in_full")));
  return el("details", { class: "rule" }, el("summary", {}, say("script.roll.rule")), said, inFull);
}

/** @param {Tray} tray @param {Form} form */
function rollForm(tray, form) {
  const [{ game }, roll] = [tray, library.get(library.rolls, form.roll)];
  const options = { set: form.set, other: form.other };
  const { cost, question, refusal } = foreseen(game, roll, options);
  const filled = filledInputs(game.setup, roll, game.person(game.state.actor), game.foes.find((each) => each.key === game.state.foe));

  const fields = roll.inputs.filter((input) => input.site !== false).map((input) => {
    const value = form.set[input.id] ?? filled[input.id] ?? input.default;
    const isBarred = input.type === "flag" && input.needs && !value && !refusal && foreseen(game, roll, { ...options, set: { ...form.set, [input.id]: true } }).refusal;
    const barred = isBarred ? say("script.roll.only_if", { when: input.needs_text }) : "";
    const made = control(input, value, barred, (to) => tray.show({ form: { ...form, set: { ...(tray.view.form ?? form).set, [input.id]: to } } }));
    return el("div", { "data-input": input.id }, made, (barred || input.text) && el("p", { class: "hint" }, barred || input.text));
  });

  /** @param {string} words @param {TurnOptions} how @param {Attributes} more */
  const rolling = (words, how, more = {}) =>
    button(words, () => tray.roll({ id: roll.id, title: roll.title }, { ...options, set: tray.view.form?.set, ...how }), { disabled: Boolean(refusal), ...more });
  const hasDice = Boolean(refusal || (question && !isOnlyChoice(game, roll, options, question)));
  const outcomes = roll.outcomes.map((each) => rolling(each.name, { outcome: each.id, byHand: true }, { "data-outcome": each.id }));
  const canPick = hasDice && outcomes.length > 1;
  const actions = [
    canPick && button(say("script.roll.pick"), () => tray.show({ form: { ...form, picking: !form.picking } }), { "aria-expanded": Boolean(form.picking), disabled: Boolean(refusal) }),
    hasDice && rolling(say("script.roll.by_hand"), { byHand: true }),
    rolling(say(hasDice ? "script.roll.roll" : "script.roll.apply"), {}, { class: "primary" }),
  ];
  const back = button(say("script.roll.back"), () => tray.show({ form: null }));
  return el(
    "div",
    { id: "roll-form", "data-key": roll.id, tabindex: -1 },
    el("div", { class: "heading" }, el("h2", {}, roll.title), back),
    ruleOf(tray, roll),
    el("div", {}, whoPicker(tray), otherPicker(game, roll.id, [game.state.actor, ...(form.other ? [form.other] : [])], (other) => tray.show({ form: { ...form, other } })), foePicker(tray, roll)),
    el("div", {}, fields),
    el(
      "div",
      { class: "foot" },
      el("p", { class: refusal ? "refusal" : "cost", "aria-live": "polite" }, refusal || cost.join(" · ")),
      el("div", { class: "picks" }, canPick && form.picking && outcomes),
      el("div", { class: "actions" }, actions),
    ),
  );
}
