// Practice: the student picks the entry that is taken next. Answers and reasons come as data.

import { find, say } from "./data.js";
import { Scores } from "./score.js";

const DOUBLE_TAP = { milliseconds: 450, pixels: 24 };

/** @typedef {import("./data.js").Target} Target @typedef {import("./data.js").Area} Area */

/** The second half of a double tap, or a held key, would answer a question that nobody has read. */
function ignoreRepeats() {
  /** @type {MouseEvent | undefined} */
  let last;
  /** @param {MouseEvent} event */
  const filter = (event) => {
    const counts = /** @type {Element} */ (event.target).closest("canvas, ol, footer");
    if (!counts || !event.detail) return; // the keyboard's clicks have no detail
    const again =
      last &&
      event.timeStamp - last.timeStamp < DOUBLE_TAP.milliseconds &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP.pixels;
    if (again) event.stopPropagation();
    else last = event;
  };
  addEventListener("click", filter, { capture: true });
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}

export class Practice {
  /** @param {import("./view.js").View} view */
  constructor(view) {
    this.view = view;
    this.scores = new Scores();
    this.listen();
    this.resume(new URLSearchParams(location.hash.slice(1)).get("run"));
    parent.postMessage({ mazescope: "ready" }, "*");
  }

  listen() {
    const { view, scores } = this;
    ignoreRepeats();
    for (const each of view.all) {
      each.film.canvas.onclick = (event) => this.pickAt(each.film.pointOf(event));
      each.aside.onclick = ({ target, detail }) => {
        const chip = /** @type {HTMLElement} */ (target).closest("button");
        if (!chip) return;
        this.pickEntry(Number(chip.dataset.node), Number(chip.dataset.state));
        // The list was drawn anew, and the keyboard must not lose its place.
        const next = this.over ? find("#again") : each.aside.querySelector("button");
        if (!chip.isConnected && !detail) next?.focus({ preventScroll: true });
      };
    }
    for (const button of view.buttons) {
      button.onchange = () => {
        this.resume(button.value);
        scores.keep(view.choice);
        if (location.hash) history.replaceState(null, "", `#run=${view.choice}`);
      };
    }
    find("#again").onclick = () => {
      Object.assign(this.score, { frame: 0, points: 0, missed: false });
      scores.keep(view.choice);
      this.show("", "");
    };
    find("#reveal").onclick = () => {
      this.score.missed = true;
      this.advance("", "");
    };
    addEventListener("message", ({ source, data }) => {
      if (source !== parent || data?.mazescope !== "go") return;
      scores.restore(data.kept);
      this.resume(data.run);
    });
  }

  get shown() {
    return this.view.chosen[0];
  }

  get score() {
    return this.scores.of(this.view.choice);
  }

  get answers() {
    return /** @type {import("./data.js").Answers} */ (this.shown.run.answers);
  }

  get targets() {
    const { targets } = this.answers;
    return targets[Math.min(this.score.frame, targets.length - 1)];
  }

  get over() {
    return this.score.frame === this.answers.takes.length;
  }

  /** @param {string | null | undefined} choice */
  resume(choice) {
    this.view.choose(choice || this.scores.choice);
    this.show("", "");
  }

  /** The entries that wait at a place in the figure. @param {Target} target */
  entriesAt([state, , node]) {
    return this.shown.waiting.filter((entry) =>
      node === null ? entry[2] === state : entry[6]?.[0] === node,
    );
  }

  /** @param {number[]} point */
  pickAt([x, y]) {
    const target = this.targets.find(
      ([, [left, top, width, height]]) =>
        left <= x && x < left + width && top <= y && y < top + height,
    );
    if (!target || this.over) return;
    const [state, area] = target;
    const [entry, twin] = this.entriesAt(target);
    if (twin) this.refuse("tie", say("several", { name: entry[3] }), area);
    else if (entry?.[6]) this.pickEntry(entry[6][0], state);
    else if (this.shown.waiting.some((each) => each[2] === state))
      this.refuse("wrong", say("wrong", { reason: say("left") }), area);
    else this.explain(this.answers.state_reasons[state], area);
  }

  /** @param {number} node @param {number} state */
  pickEntry(node, state) {
    if (this.over) return;
    if (node === this.answers.takes[this.score.frame]) return this.advance("right", say("right"));
    const target = this.targets.find((each) => each[0] === state && (each[2] ?? node) === node);
    this.explain(this.answers.reasons[node], target?.[1]);
    find(`[data-node="${node}"]`, this.shown.aside).classList.add("refused");
  }

  /** @param {import("./data.js").Reason[] | undefined} reasons @param {Area | undefined} area */
  explain(reasons, area) {
    const [, reason = "", tie] = reasons?.findLast(([from]) => from <= this.score.frame) ?? [];
    const kind = tie ? "tie" : "wrong";
    this.refuse(kind, say(kind, { reason }), area);
  }

  /** @param {string} kind @param {string} text @param {Area | undefined} area */
  refuse(kind, text, area) {
    this.score.missed ||= kind === "wrong";
    this.scores.keep(this.view.choice);
    this.respond(kind, text);
    this.shown.todo?.fit();
    this.outline(area);
    if (area) this.shown.zoom.follow([area, ...this.shown.zoom.areas]);
  }

  /** @param {string} kind @param {string} text */
  advance(kind, text) {
    const { score } = this;
    if (!score.missed) score.points++;
    score.missed = false;
    score.frame++;
    this.scores.keep(this.view.choice);
    this.show(kind, text);
  }

  /** @param {string} kind @param {string} text */
  show(kind, text) {
    const [steps, { points, frame }] = [this.answers.takes.length, this.score];
    if (this.over) this.respond("done", say("done", { points, steps }));
    else this.respond(kind, text);
    this.outline(undefined);
    Object.assign(find("#progress"), { max: steps, value: frame });
    find("#score").textContent = say("score", { points, steps: frame });
    find("#reveal").toggleAttribute("disabled", this.over);
    this.view.show(this.shown.run.firstStep + frame);
    this.followCandidates();
  }

  /** Those nearest to the last step come first. Which one is due plays no part. */
  followCandidates() {
    const { zoom, waiting, run } = this.shown;
    const focus = run.focus[this.score.frame];
    const [x, y] = focus[0] ?? [0, 0];
    const states = new Set(waiting.map((entry) => entry[2]));
    const areas = this.targets
      .filter((target) => states.has(target[0]) && this.entriesAt(target).length)
      .map((target) => target[1])
      .sort((a, b) => Math.hypot(a[0] - x, a[1] - y) - Math.hypot(b[0] - x, b[1] - y));
    zoom.follow([...focus, ...areas]);
  }

  /** @param {string} kind @param {string} text */
  respond(kind, text) {
    find("#feedback").textContent = text;
    find("#question").textContent = this.over ? "" : say("question");
    document.body.dataset.feedback = kind;
  }

  /** Marks an area of the figure, or none. @param {Area | undefined} area */
  outline(area) {
    const { figure, run } = this.shown;
    const mark = find(".picked", figure);
    mark.hidden = !area;
    if (!area) return;
    const [across, down] = run.film.size;
    const [x, y, width, height] = area.map(
      (length, at) => (100 * length) / (at % 2 ? down : across),
    );
    mark.style.cssText = `left:${x}%;top:${y}%;width:${width}%;height:${height}%`;
  }
}
