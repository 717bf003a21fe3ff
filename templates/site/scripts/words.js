// The scripts' words. The build ends this file by handing `chooseWords` the catalogues.
/* exported anyOf, chooseWords, say */

/** @type {Catalogue} */ let catalogue = {};

/** @param {Record<string, Catalogue>} catalogues @param {string} language */
function chooseWords(catalogues, language) {
  catalogue = catalogues[language.split("-")[0].toLowerCase()] ?? catalogues.en;
}

const spokenIn = () => String(catalogue.locale).replace("_", "-");

/** @param {string[]} words */
function anyOf(words) {
  return new Intl.ListFormat(spokenIn(), { type: "disjunction" }).format(words);
}

/** `count` picks a plural, and an array is joined as a list. @param {string} key @param {Record<string, unknown>} values */
function say(key, values = {}) {
  const [entry, locale] = [catalogue[key], spokenIn()];
  const text = typeof entry === "string" ? entry : (entry[new Intl.PluralRules(locale).select(Number(values.count))] ?? entry.other);
  return text.replace(/\{(\w+)\}/g, (_, name) => (Array.isArray(values[name]) ? new Intl.ListFormat(locale).format(values[name]) : String(values[name])));
}
