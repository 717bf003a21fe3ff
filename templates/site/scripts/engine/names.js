// The parts of an id, and how names and numbers are printed.
/* exported capital, labelOf, packOf, signed, stemOf */

/** @param {string} id */
const packOf = (id) => id.split("/")[0];

/** An id as a sum names it. @param {string} id */
const stemOf = (id) => id.slice(id.indexOf("/") + 1).replaceAll("-", "_");

/** But for dice, such as d6. @param {string} words */
const capital = (words) => (/^d\d/.test(words) ? words : words.charAt(0).toUpperCase() + words.slice(1));

/** A name in a sum, as it is printed. @param {string} name */
const labelOf = (name) => capital(name.replace(/[-_]/g, " "));

/** With a true minus sign. @param {number | string} number */
const signed = (number) => String(number).replace("-", "−");
