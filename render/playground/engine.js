// Who answers the page: Python in a worker, and for built-in searches the service, if there is one.

import { config, findAll, say } from "./common.js";

/**
 * @typedef {{words: string, line: number | null, code: string}} Fault
 * @typedef {{label: string, settings: [string, string][], picture: string}} Choice
 * @typedef {Fault & {function: string, title: string, verdict: string, word: string,
 *   remarks: string[], picture?: string, example?: {text: string, step: number | null}}} Finding
 *
 * @typedef {object} Answer
 * @property {string} [page] The player, as HTML.
 * @property {number} [last] The last step that it has.
 * @property {string[]} [strategies] The built-in ones that it plays.
 * @property {string[]} [notes]
 * @property {string} [drawing] The maze in our own JSON, if it can be drawn on.
 * @property {string} [text] The maze or graph, for typing over.
 * @property {string} [refusal] Why the maze or the rules cannot be played.
 * @property {Choice[]} [choices] The answers to that, if it is a question.
 * @property {Fault} [error] In the student's code.
 * @property {string[]} [solvers] The searches in it.
 * @property {string} [chosen] The one of them that ran.
 * @property {string} [printed]
 * @property {{lines: number[], values: Record<string, string>}[]} [steps]
 * @property {Finding[]} [findings]
 *
 * @typedef {Record<"code" | "file" | "chosen" | "function" | "exercise" | "form", string>} Work
 * @typedef {{action: string, query: string, content: Uint8Array, work?: Work}} Question
 */

const MOST_TRIES = 30;
const GRACE = 5000; // milliseconds for work that is no longer wanted, which may save a restart

/** The parts are at the end of the file, which may still be on its way. */
async function runtimeParts() {
  if (document.readyState === "loading") {
    await new Promise((done) => document.addEventListener("DOMContentLoaded", done));
  }
  const parts = findAll("[data-part]").map(async ({ dataset, textContent }) => [
    dataset.part,
    textContent || (await (await fetch(`runtime/${dataset.part}`)).arrayBuffer()),
  ]);
  return Object.fromEntries(await Promise.all(parts));
}

/** Its questions are answered one after the other. */
export class Python {
  /** @type {{question: Question, answer: (answer: Answer | null) => void}[]} */
  queue = [];
  isReady = false;
  /** Why it cannot start, if so. */
  failure = "";
  /** Hears how much of the start is done, from 0 to 1. @type {(share: number) => void} */
  onProgress = () => {};

  constructor() {
    this.parts = runtimeParts();
    this.worker = this.start();
  }

  start() {
    // From a data: address, it shares no storage or cookies with the site that has the page.
    const address = `data:text/javascript,${encodeURIComponent(config.worker)}`;
    const worker = new Worker(address, { type: "module" });
    this.isReady = false;
    worker.onerror = (event) => this.fail(event.message);
    worker.onmessage = ({ data }) => {
      if (data.failure) return this.fail(data.failure);
      if (data.answer) this.queue.shift()?.answer(JSON.parse(data.answer));
      else {
        this.isReady = data.share === 1;
        this.onProgress(data.share);
      }
      this.sendNext();
    };
    this.parts.then(
      (parts) => worker.postMessage({ parts }),
      (error) => this.fail(`${error}`),
    );
    return worker;
  }

  /** @param {Question} question @returns {Promise<Answer | null>} Null if it was stopped. */
  ask(question) {
    if (this.failure) return Promise.resolve({ refusal: this.failure });
    return new Promise((answer) => {
      if (this.queue.push({ question, answer }) === 1) this.sendNext();
    });
  }

  sendNext() {
    if (this.isReady && this.queue.length) this.worker.postMessage(this.queue[0].question);
  }

  /** Drops the questions that `unwanted` picks. Only a new worker ends the one under way.
   * @param {(question: Question) => boolean} unwanted @param {boolean} atOnce */
  drop(unwanted, atOnce) {
    const underWay = this.isReady ? this.queue[0] : undefined;
    const dropped = this.queue.filter(
      (each) => unwanted(each.question) && (atOnce || each !== underWay),
    );
    this.queue = this.queue.filter((each) => !dropped.includes(each));
    if (underWay && dropped.includes(underWay)) this.restart();
    else if (underWay && unwanted(underWay.question)) {
      setTimeout(() => this.drop((question) => question === underWay.question, true), GRACE);
    }
    for (const each of dropped) each.answer(null);
  }

  restart() {
    this.worker.onmessage = null;
    this.worker.terminate();
    this.worker = this.start();
    this.onProgress(0);
  }

  /** As when the memory or the browser's stack runs out. @param {string} cause */
  fail(cause) {
    if (this.isReady) {
      const words = say("broken", { cause });
      const asked = this.queue.shift();
      const isOwn = asked?.question.action !== "play";
      asked?.answer(isOwn ? { error: { words, line: null, code: "" } } : { refusal: words });
      return this.restart();
    }
    this.failure = say("noPython", { cause });
    for (const each of this.queue.splice(0)) each.answer({ refusal: this.failure });
    this.onProgress(1);
  }
}

/** Asks the service, and again for as long as it is busy.
 * @param {string} address @param {RequestInit} request @param {() => void} onBusy */
export async function fetchPatiently(address, request, onBusy) {
  for (let tries = 1; ; tries++) {
    const answer = await fetch(address, request);
    if (answer.status !== 503 || tries === MOST_TRIES) return answer;
    onBusy();
    const seconds = Number(answer.headers.get("Retry-After")) || 1;
    // Not all of a class at the same moment.
    await new Promise((done) => setTimeout(done, 1000 * seconds * (1 + Math.random())));
  }
}
