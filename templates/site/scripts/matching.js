// Compares words whatever their capitals, accents and punctuation.
/* exported matching */

const matching = {
  /** Letters that are not a plain one with a mark. @type {Record<string, string>} */
  spellings: { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i", ς: "σ" },

  /** @param {string} text */
  fold(text) {
    const plain = text.normalize("NFKD").toLowerCase();
    return plain.replace(/[\u0300-\u036f\u00ad]/g, "").replace(/[ßæœøłđðþıς]/g, (letter) => this.spellings[letter]);
  },

  /** The folded words, each with a space on either side. @param {string} text */
  spaced(text) {
    return ` ${this.fold(text)} `.replace(/[^\p{L}\p{N}\p{M}]+/gu, " ");
  },

  /** @param {string} text */
  words(text) {
    return this.spaced(text).split(" ").filter(Boolean);
  },

  /** The start and end of each word of a text that holds one of these, in order.
   * One that is only inside another word counts if `inside` allows.
   * @param {string} text @param {string[]} words @param {boolean} inside */
  spans(text, words, inside) {
    return [...text.matchAll(/[\p{L}\p{N}\p{M}\u00ad]+/gu)]
      .filter(([written]) => words.some((word) => (inside ? this.fold(written).includes(word) : this.fold(written).startsWith(word))))
      .map((found) => ({ start: found.index, end: found.index + found[0].length }));
  },

  /** Whether some of these words begin no word of the text. @param {string} text @param {string[]} words */
  onlyInside(text, words) {
    const spaced = this.spaced(text);
    return words.some((word) => spaced.includes(word) && !spaced.includes(` ${word}`));
  },
};
