// Files on their way in and out. A page that is opened from disk may load scripts, and nothing else.
/* global el, root, say */
/* exported download, loadScript */

/** @param {string} path from the top of the site */
function loadScript(path) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(say("script.screen.missing", { path })));
    document.head.append(el("script", { src: root + path, onload, onerror }));
  });
}

/** @param {string} name @param {string} ending @param {Blob} content */
function download(name, ending, content) {
  const href = URL.createObjectURL(content);
  el("a", { href, download: `${name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "").slice(0, 80) || "dreadpress"}.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
