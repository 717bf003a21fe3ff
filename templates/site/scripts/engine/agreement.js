// Fits drawn results into their sentences.
/* global capital, say */
/* exported BLOCK_END, DRAWN, DRAWN_IN_ENGLISH, agreed, asAList */

// These stand before a drawn result, and after a block, until the text is whole.
const [DRAWN, DRAWN_IN_ENGLISH, BLOCK_END] = ["\ufdd0", "\ufdd1", "\ufdd2"];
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

/** Only the last keeps its full stop. @param {string[]} results */
function asAList(results) {
  if (results.length < 2) return results.join("");
  const first = results.slice(0, -1).map((each) => each.replace(/(?<!\.)\.$/, "")).join(", ");
  return say("script.both", { first, second: results[results.length - 1] });
}
