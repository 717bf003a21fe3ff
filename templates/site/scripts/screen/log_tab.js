// The screen's last tab: all that has happened, and the game as a file.
/* global MOST_BYTES, button, download, el, root, say, telling */
/* exported logTab */

/** @param {Tray} tray @param {HTMLInputElement} picker */
async function openFile(tray, picker) {
  const [file] = picker.files ?? [];
  if (!file) return;
  try {
    if (file.size > MOST_BYTES) throw new Error(say("script.refused.file.too_large", { most: MOST_BYTES / 1e6 }));
    const saved = await file.text();
    if (tray.change((game) => game.restart(saved))) tray.notify(say("script.log.opened"));
  } catch (refused) {
    tray.refuse(refused);
  }
  picker.value = "";
}

/** @param {Tray} tray @returns {Child[]} */
function logTab(tray) {
  const { setup, log } = tray.game;
  const save = () => download(setup.title, "game.json", new Blob([tray.game.save()], { type: "application/json" }));
  const restart = () => confirm(say("script.log.sure")) && tray.change((game) => game.restart()) && tray.notify(say("script.log.restarted"));
  const picker = el("input", { type: "file", id: "game-file", accept: ".json,application/json", hidden: true, onchange: (event) => openFile(tray, event.target) });
  const to = setup.scenario?.addresses?.[setup.id];
  return [
    el("div", { class: "heading" }, el("h2", {}, to ? el("a", { href: root + to }, setup.title) : setup.title || say("script.screen.tab.log"))),
    el(
      "div",
      { class: "actions" },
      button(say("script.log.save"), save),
      button(say("script.log.open"), () => document.getElementById("game-file")?.click()),
      button(say("script.log.restart"), restart, { id: "restart" }),
      tray.putAway && button(say("script.log.put_away"), tray.putAway),
      picker,
    ),
    log.length ? el("ol", { id: "history", reversed: true }, log.map((entry) => el("li", {}, telling(entry))).reverse()) : el("p", { class: "hint" }, say("script.log.empty")),
  ];
}
