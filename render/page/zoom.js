// How large a figure is, and which part of it is in view. Both follow the search.

import { find } from "./data.js";

// In CSS pixels: a figure whose letters or targets are smaller than the first grows to the second.
const [SMALLEST_LETTERS, READABLE_LETTERS] = [8, 10];
const [SMALLEST_TARGET, EASY_TARGET] = [22, 34];
const MARGIN = 6;
const LOOK_AHEAD = 0.15; // of the frame: the view moves before the search gets to its edge
const LARGEST_FIT = 2;
const LARGEST_ZOOM = 4;
const NOTCH = 1.25; // the scale changes by such factors, and so not at every step
const [GLIDE, FRAME] = [350, 16]; // milliseconds
const NO_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {import("./data.js").Area} Area */

/** The smallest area that holds two. @param {Area} a @param {Area} b @returns {Area} */
function around(a, b) {
  const [x, y] = [Math.min(a[0], b[0]), Math.min(a[1], b[1])];
  return [x, y, Math.max(a[0] + a[2], b[0] + b[2]) - x, Math.max(a[1] + a[3], b[1] + b[3]) - y];
}

export class Zoom {
  /** @param {HTMLElement} figure @param {import("./film.js").FilmCanvas} film
   * @param {import("./data.js").Run} run */
  constructor(figure, film, run) {
    this.figure = figure;
    this.frame = find(".frame", figure);
    this.film = film;
    this.run = run;
    /** @type {Area[]} */
    this.areas = [];
    /** The user's choice, in times the scale that shows all; 0 leaves it to `automatic`. */
    this.chosen = 0;
    this.gliding = 0;
    find(".zoom-in", figure).onclick = () => {
      const { whole, automatic } = this;
      this.choose(this.chosen === 1 && automatic > whole ? 0 : (2 * film.scale) / whole);
    };
    find(".show-all", figure).onclick = () => this.choose(1);
    new ResizeObserver(() => this.update()).observe(this.frame, { box: "border-box" });
    visualViewport?.addEventListener("resize", () => this.update()); // stay sharp when pinched
  }

  get whole() {
    const [across, down] = this.run.film.size;
    return Math.min(this.frame.offsetWidth / across, this.frame.offsetHeight / down, LARGEST_FIT);
  }

  /** All of the figure, unless it could then not be read, or in practice not be tapped. */
  get automatic() {
    const { whole, areas } = this;
    const { fontSize, answers } = this.run;
    if (fontSize && fontSize * whole < SMALLEST_LETTERS) return READABLE_LETTERS / fontSize;
    if (fontSize || !answers || !areas.length) return whole;
    const side = areas[0][2];
    if (side * whole >= SMALLEST_TARGET) return whole;
    const most = Math.min(this.scaleFor(areas.reduce(around)), EASY_TARGET / side);
    return whole * NOTCH ** Math.max(0, Math.floor(Math.log(most / whole) / Math.log(NOTCH)));
  }

  /** The largest at which an area is in view. @param {Area} area */
  scaleFor([, , width, height]) {
    const { offsetWidth, offsetHeight } = this.frame;
    return Math.min((offsetWidth - 2 * MARGIN) / width, (offsetHeight - 2 * MARGIN) / height);
  }

  /** @param {number} times */
  choose(times) {
    this.chosen = times;
    this.update();
  }

  /** @param {Area[]} areas What should be in view, beginning with what matters most. */
  follow(areas) {
    this.areas = areas;
    this.update();
  }

  update() {
    const { whole, automatic, figure } = this;
    if (!whole) return; // it is hidden
    const scale = this.chosen ? this.chosen * whole : automatic;
    figure.classList.toggle("zoomed", scale > whole);
    figure.classList.toggle("too-small", automatic > whole);
    const largest = Math.max(LARGEST_ZOOM * whole, 2 * automatic);
    find(".zoom-in", figure).ariaDisabled = `${scale >= largest}`;
    find(".show-all", figure).ariaDisabled = `${scale <= whole}`;
    if (scale >= 2 * largest) return this.choose(largest / whole);
    const resized = this.film.resize(scale);
    if (scale > whole) this.bringIntoView(this.areas, resized);
  }

  /** The first of some areas, and as many of the others as fit.
   * @param {Area[]} areas @param {boolean} atOnce */
  bringIntoView(areas, atOnce = false) {
    if (!areas.length) return;
    const [{ frame }, { scale }] = [this, this.film];
    const [x, y, width, height] = areas
      .reduce((box, area) => (this.scaleFor(around(box, area)) >= scale ? around(box, area) : box))
      .map((length) => length * scale);
    /** @param {number} now @param {number} room @param {number} from @param {number} length */
    const along = (now, room, from, length) => {
      const centred = from + (length - room) / 2;
      const slack = (room - length) / 2 - LOOK_AHEAD * room;
      return !atOnce && Math.abs(now - centred) <= slack ? now : centred;
    };
    const left = along(frame.scrollLeft, frame.clientWidth, x, width);
    const top = along(frame.scrollTop, frame.clientHeight, y, height);
    this.glide(left, top, atOnce || NO_MOTION.matches);
  }

  /** The browser's smooth scrolling starts slowly, and so falls behind a search that plays.
   * @param {number} left @param {number} top @param {boolean} atOnce */
  glide(left, top, atOnce) {
    const { frame } = this;
    const [across, down] = [frame.scrollLeft - left, frame.scrollTop - top];
    const begun = performance.now() - FRAME;
    const move = () => {
      const rest = atOnce ? 0 : Math.max(0, 1 - (performance.now() - begun) / GLIDE) ** 4;
      frame.scrollTo(left + rest * across, top + rest * down);
      if (rest && (across || down)) this.gliding = requestAnimationFrame(move);
    };
    cancelAnimationFrame(this.gliding);
    move();
  }
}
