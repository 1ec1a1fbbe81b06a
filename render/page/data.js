// The data that Python put in the page. A frame is a step, counted from a run's first one here.

/**
 * @typedef {[added: number, left: number, state: number, name: string, number: string,
 *   backward: number, choice?: Choice]} Entry A node of the todo list, which waits from one frame
 *   until another.
 * @typedef {[node: number, arrival: string, deciding: string]} Choice What practice adds: its
 *   place in the order of adding, and the one number that a crowded list has room for.
 * @typedef {[frame: number, text: string, tie: boolean]} Reason
 * @typedef {[x: number, y: number, width: number, height: number]} Area In the film's pixels.
 * @typedef {[state: number, area: Area, node: number | null]} Target Only a tree draws nodes.
 *
 * @typedef {object} Answers
 * @property {number[]} takes By frame, the node that is taken next.
 * @property {Record<number, Reason[]>} reasons By node, why it is not that one.
 * @property {Record<number, Reason[]>} state_reasons By state, while it has no entry.
 * @property {Target[][]} targets By frame, where states can be clicked. The last list stays.
 *
 * @typedef {object} Run
 * @property {number} firstStep
 * @property {import("./film.js").Film} film
 * @property {Area[][]} focus By frame, where the search is at work.
 * @property {number | null} fontSize Of the smallest words that have to be read in the film.
 * @property {string[]} sentences By frame.
 * @property {string[]} counterNames Of the counts, such as "visited", and of the list's length.
 * @property {number[]} counts By frame; empty if nothing could be counted.
 * @property {boolean} [leadsOn] Whether the next run follows this one, and does not race it.
 * @property {number[][]} lines By frame, the lines of code that ran.
 * @property {Entry[]} entries In the order in which they are shown.
 * @property {number[]} due By frame, the entry that is taken next.
 * @property {string} verdict For the last frame.
 * @property {Answers} [answers] Only in practice.
 */

/** The element that a selector finds. The page's markup makes sure that there is one.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector @param {ParentNode} within */
export function find(selector, within = document) {
  return /** @type {T} */ (within.querySelector(selector));
}

/** @returns {Promise<Run[]>} */
export function loadRuns() {
  const packed = atob(find("#data").textContent ?? "");
  const bytes = new Uint8Array(packed.length).map((_, at) => packed.charCodeAt(at));
  const text = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(text).json();
}

/** A number as the sentences write it. */
export const written = new Intl.NumberFormat(document.documentElement.lang).format;

/** @type {Record<string, string>} */
const WORDS = JSON.parse(document.body.dataset.words ?? "{}");

/** A message of data.py, with its fields filled in.
 * @param {string} name @param {Record<string, string | number>} fields */
export function say(name, fields = {}) {
  return WORDS[name].replace(/\{(\w+)\}/g, (_, field) => {
    const value = fields[field];
    return typeof value === "number" ? written(value) : value;
  });
}
