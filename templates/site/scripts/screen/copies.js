// Shows a players' copy of a handout or a map over the whole screen, or saves it to send.
/* global button, download, el, loadScript, say */
/* exported copyButtons */

/** Each is a whole page that needs no other file. Its script announces it. @param {Copy} copy */
async function pageOf({ anchor, script }) {
  let html = "";
  /** @param {Event} event */
  const receive = (event) => event instanceof CustomEvent && event.detail.anchor === anchor && (html = event.detail.html);
  addEventListener("dreadpress-copy", receive);
  await loadScript(script).finally(() => removeEventListener("dreadpress-copy", receive));
  return { html, main: new DOMParser().parseFromString(html, "text/html").querySelectorAll("main")[0] };
}

/** @param {Copy} copy */
async function showCopy(copy) {
  const { main } = await pageOf(copy);
  const dialog = /** @type {HTMLDialogElement} */ (el("dialog", { id: "shown", "aria-label": copy.name }));
  const close = button(say("script.screen.close"), () => dialog.close());
  dialog.append(close, el("div", { tabindex: 0 }, el("div", { class: "frame" }, [...main.childNodes])));
  dialog.onclose = () => {
    dialog.remove();
    if (document.fullscreenElement) document.exitFullscreen();
  };
  document.body.append(dialog);
  // Not every phone allows this, and the dialog fills the window either way. It must be opened last, to lie on top.
  if (document.fullscreenEnabled) await document.documentElement.requestFullscreen().catch(() => {});
  dialog.showModal();
}

/** What is only a picture is saved as one. @param {Copy} copy */
async function saveCopy(copy) {
  const { html, main } = await pageOf(copy);
  const [, type, ending, data] = /^data:(image\/([a-z]+)[^;]*);base64,(.*)/.exec(main.querySelector(".bare img")?.getAttribute("src") ?? "") ?? [];
  if (!data) return download(copy.name, "html", new Blob([html], { type: "text/html" }));
  download(copy.name, ending, new Blob([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))], { type }));
}

/** @param {Tray} tray @param {Copy} copy @param {string} show @param {string} save */
function copyButtons(tray, copy, show, save) {
  /** @param {string} name @param {(copy: Copy) => Promise<void>} act */
  const acting = (name, act) => button(name, () => act(copy).catch((error) => tray.refuse(error)), { "aria-label": say("rules.named", { name, value: copy.name }) });
  return [acting(show, showCopy), acting(save, saveCopy)];
}
