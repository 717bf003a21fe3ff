// The screen that a game is run from. Its tracks and tabs are always in sight, and a tab opens above them.
/* global button, castTab, el, logTab, markRows, memory, patch, rollTab, say, storyTab, strip */
/* exported Tray */

/** @typedef {{roll: string, set: Settings, other?: string, picking?: boolean}} Form */
/** No `tab` is open while the tray is closed. If it is `brief`, it shows only the last roll.
 * @typedef {{tab: string, brief: boolean, form: Form | null}} View */

/** @type {Record<string, (tray: Tray) => Child[]>} */
const TABS = { roll: rollTab, cast: castTab, story: storyTab, log: logTab };
// At this width the tray stands beside the page. tray.css has the same.
const BESIDE = "(width >= 64em)";

class Tray {
  /** @type {View} */ view = { tab: "", brief: false, form: null };
  /** Repeats the roll that was logged at this turn. @type {{turn: number, roll: () => void} | null} */ again = null;
  /** Set if this page plays another page's game. @type {(() => void) | null} */ putAway = null;
  /** Each is called when what is ticked has changed. @type {(() => void)[]} */ watchers = [];
  #marks = "";
  /** @type {Game["waiting"]} */ waiting = null;
  #notice = { text: "", isRefusal: false };
  #status = el("p", { class: "unseen", role: "status" });
  /** @type {HTMLElement | null} */ #cameFrom = null;

  /** @param {HTMLElement} element @param {Store} store */
  constructor(element, store) {
    this.element = element;
    this.store = store;
    element.after(el("div", {}, this.#status));
    if (store.game.state.pending) this.view.tab = "roll";
    element.addEventListener("focusin", ({ relatedTarget }) => {
      if (relatedTarget instanceof HTMLElement && !element.contains(relatedTarget)) this.#cameFrom = relatedTarget;
    });
    addEventListener("keydown", (event) => event.key === "Escape" && this.view.tab && !document.querySelector("dialog[open]") && this.close());
    for (const event of ["storage", "pageshow", "focus"]) addEventListener(event, () => store.refresh() && this.draw());
    new ResizeObserver(() => this.#makeRoom()).observe(element);
  }

  /** Lets the end of the page be scrolled clear of the tray. A custom property would restyle the whole page at every change. */
  #makeRoom() {
    const covered = this.view.tab && matchMedia(BESIDE).matches ? "" : `${this.element.offsetHeight}px`;
    document.body.style.paddingBottom = document.documentElement.style.scrollPaddingBottom = covered;
  }

  get game() {
    return this.store.game;
  }

  /** As things stand, which may be in the middle of a roll. */
  get state() {
    return this.waiting?.state ?? this.game.state;
  }

  /** Makes this the game that the pages of its rules and tables play. */
  takeInHand() {
    const { id, scenario } = this.game.setup;
    if (scenario) memory.keep("in hand", { id, game: scenario.game, uses: scenario.uses });
  }

  /** @param {Partial<View>} view */
  show(view) {
    [this.view, this.#notice] = [{ ...this.view, ...view }, { text: "", isRefusal: false }];
    this.draw();
  }

  close() {
    const hadFocus = this.element.contains(document.activeElement);
    this.show({ tab: "" });
    if (hadFocus) (this.#cameFrom?.isConnected ? this.#cameFrom : this.element.querySelector("button"))?.focus({ preventScroll: true });
  }

  /** Uncovers the page, unless the tray is beside it. */
  makeWay() {
    if (!matchMedia(BESIDE).matches) this.show({ tab: "" });
  }

  /** @param {string} text */
  notify(text, isRefusal = false) {
    this.#notice = { text, isRefusal };
    this.#status.textContent = text;
    this.draw();
  }

  /** @param {unknown} error */
  refuse(error) {
    this.notify(error instanceof Error ? error.message : String(error), true);
  }

  /** Changes the game and reports what came of it, or says why not. @param {(game: Game) => unknown} work */
  change(work) {
    this.store.refresh();
    const turn = this.game.state.turn;
    try {
      this.store.change(work);
    } catch (refused) {
      this.refuse(refused);
      return false;
    }
    this.takeInHand();
    const [entry, waiting] = [this.game.log.findLast((each) => each.turn > turn && each.turn === this.game.state.turn), this.game.waiting];
    const said = [...((waiting?.result ?? entry)?.steps ?? []).map((step) => [step.text, ...(step.faces ?? [])].join(" ")), waiting?.result.question?.text ?? ""];
    this.#status.textContent = said.filter(Boolean).join("\n");
    // A roll is told in its tab. What a tick or a counter has led to would else go unseen.
    const isNews = entry && !entry.title && (entry.steps.length > 1 || !this.view.tab);
    this.#notice = { text: isNews ? entry.steps.filter((step) => step.type !== "ending" || !this.#endings().includes(step.text)).map((step) => step.text).join("\n") : "", isRefusal: false };
    this.draw();
    return true;
  }

  /** What was typed into a form was for the last character or foe. @param {{who?: string, against?: string}} picked */
  pick(picked) {
    const { form } = this.view;
    const filled = form ? this.game.filled(form.roll, picked) : [];
    const kept = Object.entries(form?.set ?? {}).filter(([id]) => !filled.includes(id));
    this.view.form = form && { roll: form.roll, set: Object.fromEntries(kept) };
    this.change((game) => game.pick(picked));
  }

  /** Makes or answers a roll. @param {(game: Game) => Result | void} work */
  play(work) {
    this.view.tab = "roll";
    return this.change((game) => {
      const result = work(game);
      if (!result) return;
      this.view.form = null;
      if (this.again) this.again.turn = game.state.turn;
      markRows(result.landed);
    });
  }

  /** @param {string | Subject} subject @param {TurnOptions} options @param {boolean} brief */
  roll(subject, options = {}, brief = this.view.brief) {
    this.view.brief = brief;
    return this.play((game) => {
      const result = game.roll(subject, options);
      const roll = () => (typeof subject !== "string" && options.set ? this.show({ form: { roll: subject.id, set: options.set, other: options.other } }) : this.roll(subject, options));
      this.again = { turn: 0, roll };
      return result;
    });
  }

  /** @param {string} roll */
  openRoll(roll) {
    this.show({ tab: "roll", brief: false, form: { roll, set: {} } });
    this.#focus();
  }

  #focus() {
    const within = ["#question", "#roll-form", "#latest", "#tray-panel"].map((id) => this.element.querySelector(id)).find(Boolean);
    if (within instanceof HTMLElement) within.focus({ preventScroll: true });
  }

  #endings() {
    return this.game.endings.filter((fate) => !fate.who).map((fate) => this.game.endingWords(fate));
  }

  #tabs() {
    const { setup, earlier } = this.game;
    const hasStory = setup.points.length + setup.clocks.length + (setup.scenario?.copies?.length ?? 0) > 0;
    const tabs = Object.keys(TABS).filter((tab) => tab !== "story" || hasStory).map((tab) => {
      const isOpen = this.view.tab === tab && !(tab === "roll" && this.view.brief);
      const words = [say(`script.screen.tab.${tab}`), tab === "roll" && this.waiting && el("span", { class: "waits", role: "img", "aria-label": say("script.screen.waits") })];
      return button(words, () => (isOpen ? this.close() : this.show({ tab, brief: false })), { "data-tab": tab, "aria-expanded": isOpen });
    });
    const undo = () => earlier.length > 0 && this.change((game) => game.undo()) && this.notify(say("script.screen.undone"));
    return el(
      "div",
      { class: "tabs", "data-key": "tabs" },
      tabs,
      button(say("script.screen.undo"), undo, { id: "undo", "aria-disabled": !earlier.length }),
      this.view.tab && button("×", () => this.close(), { id: "close-tray", "aria-label": say("script.screen.close") }),
    );
  }

  draw() {
    this.waiting = this.game.waiting;
    const [{ tab, form }, { text, isRefusal }] = [this.view, this.#notice];
    const hadFocus = this.element.contains(document.activeElement);
    // A new view starts from its top.
    const key = tab === "roll" ? [tab, form?.roll, this.game.log.findLast((entry) => entry.title)?.turn].join(" ") : tab;
    const notices = [
      ...this.#endings().map((words) => el("p", { "data-step": "ending" }, words)),
      this.store.trouble && el("p", { class: "refusal" }, this.store.trouble),
      text && el("p", { id: "notice", class: isRefusal ? "refusal" : "news", onclick: () => this.show({}) }, text),
    ];
    this.element.hidden = !this.game.setup.id && !tab;
    document.body.classList.toggle("tray-open", Boolean(tab));
    patch(this.element, [
      el("div", { id: "tracks", tabindex: 0, role: "group", "aria-label": say("script.screen.tracks"), onclick: () => this.show({ tab: "cast" }) }, strip(this)),
      el("div", { id: "tray-panel", "data-key": key, tabindex: tab ? 0 : undefined, hidden: !tab }, tab && TABS[tab](this)),
      el("div", { class: "notices" }, notices),
      this.#tabs(),
    ]);
    if (hadFocus && !this.element.contains(document.activeElement)) this.#focus();
    if (tab === "roll") this.element.querySelector("#question")?.scrollIntoView({ block: "nearest" });
    const marks = JSON.stringify(this.state.marks);
    if (marks !== this.#marks) this.watchers.forEach((watcher) => watcher());
    this.#marks = marks;
  }
}
