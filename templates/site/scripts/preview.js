// Added to each page by `dreadpress serve`: follows each save, and shows what is wrong.
// It asks again and again, since a browser allows only six lasting connections to one server.

{
  const [OFTEN, SELDOM, PATIENCE] = [150, 2000, 20000];
  const built = document.currentScript?.dataset.built;
  const [trail, pages] = [document.querySelector(".trail"), document.getElementById("pages")];

  /** @template {keyof HTMLElementTagNameMap} K @param {K} tag @param {Partial<HTMLElementTagNameMap[K]>} properties */
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  /** Setting the same words again would announce them again. @param {Element} to @param {string} text */
  const write = (to, text) => to.textContent === text || (to.textContent = text);

  const notices = element("aside", { id: "notices", ariaLabel: "The preview" });
  const status = element("p", { id: "preview-status", role: "status", hidden: true });
  const panel = element("div", { id: "mistakes", hidden: true });
  const [summary, list] = [element("strong", { role: "alert" }), element("pre", { tabIndex: 0 })];
  const reopen = element("button", { id: "show-mistakes", hidden: true, onclick: () => dismiss([]) });
  /** @type {string[]} */ let current = [];
  let turn = "";
  panel.append(element("button", { textContent: "Close", onclick: () => dismiss(current) }), summary, list);
  notices.append(status, panel);
  document.body.append(notices);
  trail?.append(reopen);

  const about = trail?.getAttribute("data-about");
  if (typeof about === "string") {
    const href = `/preview/pages.html?${new URLSearchParams({ edition: document.documentElement.dataset.edition ?? "", of: about })}`;
    trail?.append(element("a", { href, textContent: "Pages" }));
  }

  /** What has been closed stays closed in this tab, until there is something new. @param {string[]} keys */
  function dismiss(keys) {
    sessionStorage.setItem("dismissed", JSON.stringify(keys));
    fold();
    (panel.hidden ? reopen : list).focus();
  }

  function fold() {
    /** @type {string[]} */ const dismissed = JSON.parse(sessionStorage.getItem("dismissed") ?? "[]");
    sessionStorage.setItem("dismissed", JSON.stringify(dismissed.filter((key) => current.includes(key))));
    panel.hidden = current.every((key) => dismissed.includes(key));
    reopen.hidden = !panel.hidden || !current.length;
  }

  /** @param {string} text */
  function tell(text) {
    write(status, text);
    status.hidden = !text;
  }

  /** Pictures are changed in place, so the reader stays where they were.
   * @param {HTMLElement} shelf @param {{title: string, busy: boolean, pictures: string[]}} typeset */
  function showPages(shelf, { title, busy, pictures }) {
    write(document.getElementById("typesetting") ?? status, title);
    shelf.ariaBusy = String(busy);
    pictures.forEach((src, at) => {
      const picture = shelf.children[at] ?? shelf.appendChild(element("img", { alt: `Page ${at + 1}` }));
      if (picture.getAttribute("src") !== src) picture.setAttribute("src", src);
    });
    for (const extra of [...shelf.children].slice(pictures.length)) extra.remove();
  }

  async function ask() {
    const query = `?after=${turn}${pages ? `&pages=yes&${location.search.slice(1)}` : ""}`;
    const state = await fetch(`/preview/state${query}`, { signal: AbortSignal.timeout(PATIENCE) })
      .then((answer) => answer.json())
      .catch(() => null);
    if (!state) return tell("The preview has stopped, so this page may be out of date. Run “dreadpress serve” again, and it will carry on.");
    turn = state.turn;
    if (pages) showPages(pages, state.pages);
    else if (state.built !== built) return location.reload();
    tell(state.solving ? "Checking the games’ rules. Odds and pacing will follow." : "");
    current = state.keys;
    panel.className = state.failed ? "errors" : "warnings";
    write(summary, state.summary);
    write(reopen, state.summary);
    write(list, state.mistakes);
    fold();
  }

  (async () => {
    for (;;) {
      const pause = new Promise((wake) => {
        document.onvisibilitychange = wake;
        setTimeout(wake, document.hidden ? SELDOM : OFTEN);
      });
      await ask();
      await pause;
    }
  })();
}
