// Keeps a game in the browser's storage, which every tab shares.
/* global Game, MOST_BYTES, MOST_UNDOS, memory, say, withOldCounters */
/* exported Store */

class Store {
  /** What was last read or written. While storage still holds it, the game in memory is the newest. @type {string | null} */
  #seen = null;
  /** What is wrong with the keeping of it. */ trouble = "";

  /** @param {Setup} setup */
  constructor(setup) {
    this.key = memory.key(`game ${setup.id}`);
    this.game = new Game(setup);
    if (Store.#read(this.key) === null) this.#adopt(setup);
    this.refresh();
  }

  /** @param {string} key */
  static #read(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  }

  /** Takes up what was kept under a former id, or by Dreadpress 0.2.0. @param {Setup} setup */
  #adopt(setup) {
    const former = setup.aliases.map((id) => Store.#read(memory.key(`game ${id}`))).find(Boolean);
    const counters = [setup.id, ...setup.aliases].map((id) => memory.recall(`scenario ${id}`, null)).find(Boolean);
    if (former) this.#load(former);
    else if (counters) this.game.state = withOldCounters(setup, counters);
  }

  /** @param {string} saved */
  #load(saved) {
    try {
      this.game = new Game(this.game.setup, saved);
    } catch {
      // It is put aside, since the next change would write over it.
      memory.keep(`unread game ${this.game.setup.id}`, saved);
      this.trouble = say("script.screen.unread");
    }
  }

  /** Takes in what another tab has written, and says whether there was anything. */
  refresh() {
    const saved = Store.#read(this.key);
    if (saved === null || saved === this.#seen) return false;
    this.#seen = saved;
    this.#load(saved);
    return true;
  }

  /** Changes the newest game, and keeps it. @template T @param {(game: Game) => T} work */
  change(work) {
    this.refresh();
    const done = work(this.game);
    // Where storage is short, the steps to undo go first.
    this.trouble = [MOST_UNDOS, 1, 0].some((undos) => this.#write(this.game.save(undos))) ? "" : say("script.screen.not_kept");
    return done;
  }

  /** @param {string} saved */
  #write(saved) {
    if (saved.length > MOST_BYTES) return false;
    try {
      localStorage.setItem(this.key, saved);
    } catch {
      return false;
    }
    this.#seen = saved;
    return true;
  }
}
