// Added to each page by `dreadpress serve`: reloads after a rebuild, and shows what is wrong.

{
  const built = document.currentScript?.dataset.built;
  const panel = document.createElement("pre");
  Object.assign(panel, { id: "mistakes", role: "alert", hidden: true, tabIndex: 0 });
  panel.style.cssText =
    "position: fixed; inset: auto 0 0; z-index: 9; max-height: 60vh; overflow: auto; margin: 0; padding: 1em;" +
    "background: #2a1111; color: #ffe9e6; font: 14px/1.4 monospace; white-space: pre-wrap";
  document.body.append(panel);

  new EventSource("/preview/events").addEventListener("message", (event) => {
    const state = JSON.parse(event.data);
    if (state.built !== built) return location.reload();
    panel.textContent = state.mistakes;
    panel.hidden = !state.mistakes;
    panel.style.maxHeight = state.failed ? "60vh" : "25vh";
  });
}
