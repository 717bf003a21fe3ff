// The scripts' words. The build ends this file by handing `chooseWords` the catalogues.
/* exported anyOf, chooseWords, say, singularsOf, spoken */

/** @type {Catalogue} */ let catalogue = {};
/** @type {(language: string) => Catalogue | undefined} */ let catalogueOf = () => undefined;

/** A pack with labels of its own has a catalogue of its own.
 * @param {Record<string, Catalogue>} catalogues @param {string} language */
function chooseWords(catalogues, language, pack = "") {
  catalogueOf = (tag) => catalogues[tag.toLowerCase()] ?? catalogues[tag.toLowerCase().split("-")[0]];
  catalogue = catalogues[`pack/${pack}`] ?? catalogueOf(language) ?? catalogues.en;
}

/** The language of the pack whose words these are. */
const spoken = () => String(catalogue.language);

const spokenIn = () => String(catalogue.locale);

/** Each plural or ending of a language, with what it becomes. @param {string} language */
const singularsOf = (language) => new Map(Object.entries((language === spoken() ? catalogue : catalogueOf(language))?.singulars ?? {}));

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
