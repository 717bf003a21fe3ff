// The screen's first tab: the last roll, the one that is waiting, or the list of those to make.
/* global asking, button, el, fold, otherPicker, rollForm, say, telling, typedLine, whoPicker */
/* exported rollTab */

/** @param {Tray} tray */
function rollList(tray) {
  const { rolls, tables } = tray.game.setup;
  /** @param {boolean} inPackets */
  const listed = (inPackets) =>
    rolls.filter((roll) => roll.in_packets === inPackets).map((roll) => button(roll.title, () => tray.openRoll(roll.id), { "data-roll": roll.id }));
  const [usual, rare] = [listed(true), listed(false)];
  const drawn = tables.map(({ id, title }) => {
    const byHand = button(say("script.roll.by_hand"), () => tray.roll({ id, title }, { byHand: true }), { "aria-label": say("rules.named", { name: say("script.roll.by_hand"), value: title }) });
    return el("div", { class: "drawn" }, button(title, () => tray.roll({ id, title }), { "data-draw": id }), byHand);
  });
  return el(
    "div",
    { "data-key": "rolls" },
    el("div", {}, (rolls.length > 0 || tables.some((table) => table.acts || table.kind !== "table")) && whoPicker(tray)),
    usual.length > 0 && el("div", { class: "menu" }, usual),
    rare.length > 0 && fold("rare", say("script.roll.more"), el("div", { class: "menu" }, rare)),
    drawn.length > 0 && (rolls.length ? fold("tables", say("script.roll.tables"), drawn) : el("div", {}, drawn)),
    typedLine(say("script.roll.any_dice"), say("script.roll.roll"), (dice) => tray.roll(dice)),
  );
}

/** @param {Tray} tray @returns {Child[]} */
function rollTab(tray) {
  const { game, view, waiting } = tray;
  const turn = game.state.pending;
  if (turn && waiting?.result.question) {
    const told = telling({ ...waiting.result, title: waiting.title });
    // Who helps may be settled once the dice are seen, so long as nothing has yet befallen anyone else.
    const isUntouched = turn.seats.slice(1).every((key) => JSON.stringify(game.person(key)) === JSON.stringify(game.person(key, waiting.state)));
    const other = waiting.result.question.type === "choice" && isUntouched && otherPicker(game, turn.subject.id, turn.seats, (key) => tray.play((each) => each.involve(key)));
    return [el("div", { id: "latest" }, told), el("div", {}, other), asking(tray, waiting.result.question, turn.choices.length)];
  }
  if (view.form) return [rollForm(tray, view.form)];
  const last = game.log.findLast((entry) => entry.title);
  const again = tray.again && tray.again.turn === last?.turn && button(say("script.roll.again"), tray.again.roll, { id: "roll-again" });
  const latest = last && el("div", { class: "last" }, again, el("div", { id: "latest", "data-key": last.turn, tabindex: -1 }, telling(last)));
  return [latest, !(view.brief && last) && rollList(tray)];
}
