// Practice: the student picks the state that is taken next. Answers and reasons come as data.

import { find, say } from "./data.js";

export class Practice {
  /** @param {import("./view.js").View} view */
  constructor(view) {
    this.view = view;
    this.frame = 0;
    this.points = 0;
    /** Whether this step's point is lost. */
    this.missed = false;
    for (const each of view.all) {
      each.film.canvas.onclick = (event) => this.pickAt(each.film.pointOf(event));
      each.aside.onclick = ({ target, detail }) => {
        const chip = /** @type {HTMLElement} */ (target).closest("button");
        if (!chip) return;
        this.pick(Number(chip.dataset.state));
        // The list was drawn anew, and the keyboard must not lose its place.
        const next = this.over ? find("#again") : each.aside.querySelector("button");
        if (!chip.isConnected && !detail) next?.focus({ preventScroll: true });
      };
    }
    for (const button of view.buttons) button.onchange = () => this.start(button.value);
    find("#again").onclick = () => this.start(view.choice);
    find("#reveal").onclick = () => {
      this.missed = true;
      this.advance("", "");
    };
    this.start(new URLSearchParams(location.hash.slice(1)).get("run"));
  }

  get shown() {
    return this.view.chosen[0];
  }

  get answers() {
    return /** @type {import("./data.js").Answers} */ (this.shown.run.answers);
  }

  get targets() {
    const { targets } = this.answers;
    return targets[Math.min(this.frame, targets.length - 1)];
  }

  get over() {
    return this.frame === this.answers.takes.length;
  }

  /** @param {string | null} choice */
  start(choice) {
    this.view.choose(choice);
    Object.assign(this, { frame: 0, points: 0, missed: false });
    this.show("", "");
  }

  /** @param {number[]} point */
  pickAt([x, y]) {
    const target = this.targets.find(
      ([, left, top, width, height]) =>
        left <= x && x < left + width && top <= y && y < top + height,
    );
    if (target) this.pick(target[0], target);
  }

  /** @param {number} state */
  pick(state, target = this.targets.findLast((each) => each[0] === state)) {
    if (this.over) return;
    const { takes, reasons } = this.answers;
    if (state === takes[this.frame]) return this.advance("right", say("right"));
    const [, reason = "", tie] = reasons[state]?.findLast(([from]) => from <= this.frame) ?? [];
    this.missed ||= !tie;
    const kind = tie ? "tie" : "wrong";
    this.respond(kind, say(kind, { reason }));
    this.outline(target?.slice(1));
  }

  /** @param {string} kind @param {string} text */
  advance(kind, text) {
    if (!this.missed) this.points++;
    this.missed = false;
    this.frame++;
    this.show(kind, text);
  }

  /** @param {string} kind @param {string} text */
  show(kind, text) {
    const [steps, { points }] = [this.answers.takes.length, this];
    this.view.show(this.shown.run.firstStep + this.frame);
    this.outline(undefined);
    Object.assign(find("#progress"), { max: steps, value: this.frame });
    find("#score").textContent = say("score", { points, steps: this.frame });
    find("#reveal").toggleAttribute("disabled", this.over);
    if (this.over) this.respond("done", say("done", { points, steps }));
    else this.respond(kind, `${text} ${say("question")}`.trim());
  }

  /** @param {string} kind @param {string} text */
  respond(kind, text) {
    find("#feedback").textContent = text;
    document.body.dataset.feedback = kind;
  }

  /** Marks a box of the figure, or none. @param {number[] | undefined} box */
  outline(box) {
    const { figure, run } = this.shown;
    const mark = find(".picked", figure);
    mark.hidden = !box;
    if (!box) return;
    const [across, down] = run.film.size;
    const [x, y, width, height] = box.map(
      (length, at) => (100 * length) / (at % 2 ? down : across),
    );
    mark.style.cssText = `left:${x}%;top:${y}%;width:${width}%;height:${height}%`;
  }
}
