// How far the practice of each run has got. It outlasts a reload.

/** @typedef {{frame: number, points: number, missed: boolean}} Score `missed`: this step's point. */

// Pages from a disk share one storage, and a page that was made anew starts anew.
const KEY = `mazescope ${location.pathname} ${document.body.dataset.digest}`;

export class Scores {
  constructor() {
    /** The run that was chosen last. */
    this.choice = "";
    /** @type {Record<string, Score>} */
    this.byRun = {};
    try {
      this.restore(localStorage.getItem(KEY));
    } catch {
      // A sandboxed frame has no storage. The page around it may keep the scores.
    }
  }

  /** @param {string | null | undefined} kept What `keep` stored, perhaps for another page. */
  restore(kept) {
    const { key, choice, byRun } = JSON.parse(kept || "{}");
    if (key === KEY) Object.assign(this, { choice, byRun });
  }

  /** @param {string} choice */
  of(choice) {
    this.byRun[choice] ??= { frame: 0, points: 0, missed: false };
    return this.byRun[choice];
  }

  /** @param {string} choice */
  keep(choice) {
    this.choice = choice;
    const kept = JSON.stringify({ key: KEY, choice, byRun: this.byRun });
    parent.postMessage({ mazescope: "kept", kept }, "*");
    try {
      localStorage.setItem(KEY, kept);
    } catch {
      // As above.
    }
  }
}
