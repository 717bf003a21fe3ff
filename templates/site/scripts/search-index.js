// Loads the search index when it is first wanted, and ranks what matches.
/* global make, matching, root */
/* exported searchIndex */

const searchIndex = {
  /** @type {IndexedPage[]} */ pages: [],
  /** How many of its files are still on their way, and how many failed to come. */
  waiting: 0,
  missing: 0,
  /** This page's pack and those that it requires, which are loaded and ranked first. @type {string[]} */
  near: [],
  changed() {},

  /** @param {string[]} near @param {() => void} changed Called as each part arrives. */
  load(near, changed) {
    Object.assign(this, { near, changed });
    this.fetch("index");
  },

  /** A page opened from disk may load a script, but no other data. @param {string} name */
  fetch(name) {
    /** @param {boolean} came */
    const settle = (came) => {
      this.waiting -= 1;
      if (!came) this.missing += 1;
      this.changed();
    };
    this.waiting += 1;
    document.head.append(make("script", { src: `${root}assets/${name}.js`, onload: () => settle(true), onerror: () => settle(false) }));
  },

  /** index.js calls this. @param {string[]} packs */
  expect(packs) {
    const ordered = new Set([...this.near.filter((pack) => packs.includes(pack)), ...packs]);
    for (const pack of ordered) this.fetch(`index/${encodeURIComponent(pack)}`);
  },

  /** Each pack's file calls this. A page's first place is the page itself.
   * @param {{pack: string, pages: WrittenPage[]}} index */
  add({ pack, pages }) {
    for (const { path, title, about, places: written } of pages) {
      const places = written.map(([anchor, name, within, text]) => {
        const folded = { name: matching.spaced(name), text: matching.spaced(text), within: matching.spaced([title, ...within].join(" ")) };
        return { anchor, name, within, text, folded };
      });
      const isHere = new URL(root + path, location.href).pathname === location.pathname;
      const nearness = isHere ? 3 : this.near.includes(pack) ? 1.5 : 0;
      this.pages.push({ path, title, about, places, nearness, folded: places.map(({ folded }) => folded.name + folded.text).join("") });
    }
  },

  /** Every word must match. The best comes first. @param {string[]} words */
  find(words) {
    const phrase = ` ${words.join(" ")} `;
    const forms = words.map((word) => ({ word, whole: ` ${word} `, start: ` ${word}` }));

    /** A name counts for more than other text, and a whole word for more than a part.
     * @param {IndexedPlace["folded"]} place @param {typeof forms[0]} sought @returns {number} */
    function worth({ name, text }, { word, whole, start }) {
      if (name.includes(start)) return name.includes(whole) ? 24 : 12;
      if (text.includes(start)) return text.includes(whole) ? 8 : 4;
      return name.includes(word) ? 0.6 : text.includes(word) ? 0.3 : 0;
    }

    /** @param {IndexedPage} page @param {IndexedPlace} place */
    function match(page, place) {
      const { folded } = place;
      const worths = forms.map((form) => worth(folded, form));
      const own = worths.reduce((sum, each) => sum + each, 0);
      const hasAll = forms.every(({ start }, at) => worths[at] || folded.within.includes(start));
      const together = folded.name === phrase ? 2 : words.length > 1 && (folded.name + folded.text).includes(phrase) ? 2 : 0;
      // Of two names that hold a word, the shorter is more likely the thing itself.
      const brevity = own >= 12 ? 1 / folded.name.length : 0;
      return { page, place, hasAll, score: own && own + together + brevity + page.nearness };
    }

    /** If no one place has every word, the page's best stands for it. @param {IndexedPage} page */
    function matchesOn(page) {
      const some = page.places.map((place) => match(page, place)).filter(({ score }) => score);
      const whole = some.filter(({ hasAll }) => hasAll);
      return whole.length ? whole : some.sort((a, b) => b.score - a.score).slice(0, 1);
    }

    return this.pages
      .filter((page) => words.every((word) => page.folded.includes(word)))
      .flatMap(matchesOn)
      .sort((a, b) => Number(b.hasAll) - Number(a.hasAll) || b.score - a.score || (a.page.path < b.page.path ? -1 : Number(a.page !== b.page)));
  },
};
