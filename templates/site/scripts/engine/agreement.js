// Fits drawn results and rolled numbers into their sentences.
/* global capital, say, singularsOf */
/* exported BLOCK_END, DRAWN, DRAWN_IN_ENGLISH, ONE, agreed, asAList, withSingulars */

// These stand before a drawn result, and after a block, until the text is whole.
const [DRAWN, DRAWN_IN_ENGLISH, BLOCK_END] = ["\ufdd0", "\ufdd1", "\ufdd2"];
// This stands after a number that was rolled, if it is 1.
const ONE = "\ufdd3";
const TAKES_AN = /^[“‘"(]*(?:(?!eu|ewe|onc?e\b|u[bfkrstv][aeiou]|uk|uni(?![dmn])|unanim)[aeiouàâäéèêëîïôöü]|hour|heir|hono|honest|8|1[18]\b|x\b)/i;

/** Gives each marked result its capital, or its article. @param {string} text @param {boolean} opens */
function agreed(text, opens) {
  /** @param {string} before */
  const startsSentence = (before) =>
    /(?:(?<!\.\.)(?<!\.\w)[.!?]["”’“»)\xa0]*\s+|\ufdd2)["“‘„«¿¡(\xa0]*$/.test(before) || (opens && /^["“‘„«¿¡(\xa0]*$/.test(before));
  const [first, ...rest] = text.split(/([\ufdd0\ufdd1])/);
  let done = first;
  for (let place = 0; place < rest.length; place += 2) {
    let words = rest[place + 1];
    const article = rest[place] === DRAWN_IN_ENGLISH && /(?<![\p{L}\d_'’-])([Aa])n? $/u.exec(done);
    if (startsSentence(done)) words = capital(words);
    else if (article) {
      const before = done.slice(0, article.index);
      const takesAn = TAKES_AN.test(words);
      // In `Plan A`, it is no article.
      if (article[1] === "a" || !before || startsSentence(before)) done = `${before}${article[1]}${takesAn ? "n" : ""} `;
    }
    done += words;
  }
  return done.replaceAll(BLOCK_END, " ").trim();
}

/** A name, such as a game's Wits, is not judged by its ending, and nor is a short word.
 * @param {string} word @param {Map<string, string>} forms */
function singular(word, forms) {
  if (forms.has(word) || word.length < 4 || word !== word.toLowerCase()) return forms.get(word) || word;
  for (let cut = 1; cut < word.length; cut++) {
    const ending = forms.get(`-${word.slice(cut)}`);
    if (ending !== undefined) return word.slice(0, cut) + ending.slice(1);
  }
  return word;
}

/** Makes `1 rounds` into `1 round`, wherever that is marked. @param {string} text @param {string} language */
function withSingulars(text, language) {
  return text.split(ONE).reduce((done, rest) => {
    const [words, forms] = [rest.split(" "), singularsOf(language)];
    const place = words.findIndex((word, n) => n && forms.get(word) !== "");
    if (place > 0 && !words[0] && !/(?:[\d–−/-]|[+×] ?)1$/.test(done.slice(-3))) {
      words[place] = words[place].replace(/^[\p{L}\p{N}_]+(?![\p{L}\p{N}_'’-])/u, (word) => singular(word, forms));
    }
    return done + words.join(" ");
  });
}

/** Only the last keeps its full stop. @param {string[]} results */
function asAList(results) {
  if (results.length < 2) return results.join("");
  const first = results.slice(0, -1).map((each) => each.replace(/(?<!\.)\.$/, "")).join(", ");
  return say("script.both", { first, second: results[results.length - 1] });
}
