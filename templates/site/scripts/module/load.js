// What `--format js` offers.
/* global Game, chooseWords, library, packOf, rollOnce, say, setupFor, subjectOf */
/* exported engineFor */

/** @param {Iterable<Pack & {format: number}> | Pack & {format: number}} packs @param {Record<string, Catalogue>} catalogues @returns {Engine} */
function engineFor(packs, catalogues) {
  chooseWords(catalogues, "en");
  for (const pack of Symbol.iterator in packs ? packs : [packs]) {
    if (pack?.format !== 1 || !pack.tables) throw new Error(say("script.refused.not_a_pack"));
    library.add(pack);
  }
  /** Each thing is told in its own pack's language. @param {string} id */
  const speak = (id) => chooseWords(catalogues, library.packs.get(packOf(id))?.language ?? "en", packOf(id));
  return {
    roll(name, options = {}) {
      const subject = subjectOf(name);
      speak(subject.id);
      return rollOnce(subject, options);
    },
    game(id, saved) {
      speak(id);
      // Another game may have spoken since this one was last used.
      return new Proxy(new Game(setupFor(id), saved), {
        get(game, key) {
          speak(id);
          const member = Reflect.get(game, key);
          return typeof member === "function" ? member.bind(game) : member;
        },
      });
    },
  };
}
