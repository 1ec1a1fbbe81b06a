// What Python put in the page, and the few helpers that all modules use.

/**
 * @typedef {object} Language
 * @property {string} body
 * @property {Record<string, string>} words
 * @property {string} starter
 * @property {import("./engine.js").Answer} first
 *
 * @typedef {object} Config
 * @property {boolean} served Whether the service answers for the built-in searches.
 * @property {string} worker The source of worker.js; empty if there is no Python.
 * @property {string} playerStyle
 * @property {string} key Tells this assignment from others.
 * @property {string[]} tasks The functions that the assignment asks for.
 * @property {Record<string, string>} lessons
 * @property {Record<string, string | null>} mazes The bundled one that each lesson opens.
 * @property {string} first The settings that the page opens with.
 * @property {Record<string, Language>} languages
 * @property {string | null} told The language that the teacher chose.
 * @property {string} usual That for a browser whose own the page lacks.
 */

/** The element that a selector finds. The page's markup makes sure that there is one.
 * @template {HTMLElement} [T=HTMLInputElement] @param {string} selector */
export function find(selector) {
  return /** @type {T} */ (document.querySelector(selector));
}

/** @param {string} selector @returns {HTMLInputElement[]} */
export function findAll(selector) {
  return /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(selector)]);
}

/** @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Partial<HTMLElementTagNameMap[K]>} properties
 * @param {(Node | string)[]} children */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @type {Config} */
export const config = JSON.parse(find("#config").textContent);

/** That of the address, else the teacher's, else the first of the browser's that the page has. */
export const languageCode = /** @type {string} */ (
  [
    new URLSearchParams(location.hash.slice(1)).get("lang") ?? "",
    config.told ?? "",
    ...navigator.languages.map((code) => code.split("-")[0]),
    config.usual,
  ].find((code) => Object.hasOwn(config.languages, code))
);
export const language = config.languages[languageCode];

/** A message of wording.py, with its fields filled in.
 * @param {string} name @param {Record<string, unknown>} fields */
export function say(name, fields = {}) {
  return language.words[name].replace(/\{(\w+)\}/g, (_, field) => `${fields[field]}`);
}

/** @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
}

/** Calls `use` with each file that is chosen, also with the same one again.
 * @param {string} selector @param {(name: string, content: Uint8Array<ArrayBuffer>) => void} use */
export function onFile(selector, use) {
  const input = find(selector);
  input.onchange = async () => {
    const file = input.files?.[0];
    if (file) use(file.name, new Uint8Array(await file.arrayBuffer()));
    input.value = "";
  };
}

/** What the browser keeps across reloads, for this assignment alone. It may refuse to keep any. */
export const kept = {
  /** @param {string} name */
  get(name) {
    try {
      return localStorage.getItem(`mazescope ${config.key} ${name}`);
    } catch {
      return null;
    }
  },
  /** @param {string} name @param {string} value @returns {boolean} Whether it is kept. */
  set(name, value) {
    try {
      localStorage.setItem(`mazescope ${config.key} ${name}`, value);
      return true;
    } catch {
      return false;
    }
  },
};
