// Playing, stepping and seeking: by buttons, slider, keys, swipes and the page's address.

import { find, say, written } from "./data.js";

const SPEEDS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000]; // steps a second
const USUAL_SECONDS = 30;
const PAUSE = 1.5; // seconds between a run and the one that follows it
const SWIPE = 40; // CSS pixels

export class Player {
  /** @param {import("./view.js").View} view */
  constructor(view) {
    this.view = view;
    this.step = view.firstStep;
    /** The step to come back to, after a run that is too short to have it. */
    this.wanted = this.step;
    this.animation = 0;
    this.addressTimer = 0;
    /** @type {HTMLInputElement} */
    this.slider = find("#slider");
    /** @type {HTMLSelectElement} */
    this.speed = find("#speed");
    const steps = view.lastStep - view.firstStep;
    const speeds = SPEEDS.filter((speed) => speed <= Math.max(steps, 5));
    this.speed.append(...speeds.map((speed) => new Option(`${speed}/s`, `${speed}`)));
    this.speed.value = `${speeds.find((speed) => steps / speed <= USUAL_SECONDS)}`;
    this.listen();
    this.followAddress();
    addEventListener("message", ({ source, data }) => {
      if (source === parent && data?.mazescope === "go") this.followParent(data);
    });
    parent.postMessage({ mazescope: "ready" }, "*");
  }

  /** A page that has this one in a frame may choose the run and the step, and have it play.
   * @param {{run?: string, step?: number, play?: boolean}} asked */
  followParent({ run, step, play }) {
    this.view.choose(run ?? null);
    this.go(step ?? 0);
    if (play) this.play();
  }

  tellParent() {
    parent.postMessage({ mazescope: "step", step: this.step, run: this.view.choice }, "*");
  }

  listen() {
    const { view, slider } = this;
    const by = (/** @type {number} */ steps) => () => this.skip(steps);
    const buttons = {
      first: () => this.go(0),
      back: by(-1),
      play: () => (this.animation ? this.go(this.step) : this.play()),
      forward: by(1),
      last: () => this.go(view.lastStep),
    };
    for (const [id, action] of Object.entries(buttons)) find(`#${id}`).onclick = action;
    slider.oninput = () => this.go(slider.valueAsNumber);
    for (const button of view.buttons) {
      button.onchange = () => {
        const wanted = view.all[0].run.leadsOn ? 0 : this.wanted;
        view.choose(button.value);
        this.go(wanted);
        this.wanted = wanted;
      };
    }
    addEventListener("hashchange", () => this.followAddress());

    /** @type {Record<string, () => void>} */
    const keys = {
      Home: buttons.first,
      End: buttons.last,
      " ": buttons.play,
      ArrowLeft: buttons.back,
      ArrowRight: buttons.forward,
      PageUp: buttons.back, // what a presenter's remote sends
      PageDown: buttons.forward,
      "Shift ArrowLeft": by(-10),
      "Shift ArrowRight": by(10),
      "+": () => this.changeSpeed(1),
      "-": () => this.changeSpeed(-1),
    };
    let pointing = false;
    addEventListener("pointerdown", () => {
      pointing = true;
    });
    // After a click, the keys go on stepping, and do not work the control that was clicked.
    addEventListener("click", () => {
      const focused = document.activeElement;
      if (pointing && focused instanceof HTMLElement && focused !== this.speed) focused.blur();
    });
    addEventListener("keydown", (event) => {
      pointing = false;
      const action = (event.shiftKey && keys[`Shift ${event.key}`]) || keys[event.key];
      // Runs and speeds are chosen with up and down, which leaves them these keys too.
      const pressed = event.key === " " && document.activeElement?.matches("button, summary");
      if (!action || pressed || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      action();
    });

    let down = 0;
    find("#figures").onpointerdown = (event) => {
      down = event.clientX;
    };
    find("#figures").onpointerup = (event) => {
      if (event.pointerType !== "touch" || Math.abs(event.clientX - down) < SWIPE) return;
      this.skip(Math.sign(down - event.clientX));
    };
  }

  /** @param {number} places */
  changeSpeed(places) {
    const { speed } = this;
    speed.selectedIndex = Math.max(0, Math.min(speed.selectedIndex + places, speed.length - 1));
  }

  /** From the end of a run that leads on, or the start of the next, it crosses over. @param {number} steps */
  skip(steps) {
    const { view, step } = this;
    const first = view.chosen[0] === view.all[0];
    const crosses = first
      ? steps > 0 && step >= view.lastStep
      : steps < 0 && step <= view.firstStep;
    if (!(crosses && view.all[0].run.leadsOn)) return this.go(step + steps);
    view.choose(first ? "2" : "1");
    this.go(first ? 0 : view.lastStep);
  }

  /** Pauses at a step. @param {number} step */
  go(step) {
    this.setAnimation(0);
    this.show(step);
    // Browsers limit how often the address may change.
    clearTimeout(this.addressTimer);
    this.addressTimer = setTimeout(() => this.writeAddress(), 150);
  }

  play() {
    if (this.step >= this.view.lastStep && !this.view.chosen[0].run.leadsOn) this.show(0);
    let position = this.step + 0.75; // the first step should not keep anyone waiting
    let before = performance.now();
    const advance = () => {
      const now = performance.now();
      // Time in a hidden tab does not count.
      position += (Math.min(now - before, 250) / 1000) * Number(this.speed.value);
      before = now;
      if (this.view.chosen[0].run.leadsOn) {
        if (position >= this.view.lastStep + PAUSE * Number(this.speed.value)) {
          this.view.choose("2");
          position = this.view.firstStep;
        }
      } else if (position >= this.view.lastStep) return this.go(this.view.lastStep);
      if (Math.floor(position) !== this.step) this.show(Math.floor(position));
      this.animation = requestAnimationFrame(advance);
    };
    this.setAnimation(requestAnimationFrame(advance));
  }

  /** @param {number} request 0 pauses. */
  setAnimation(request) {
    cancelAnimationFrame(this.animation);
    this.animation = request;
    document.body.classList.toggle("playing", request > 0);
    find("#play").setAttribute("aria-label", say(request ? "pause" : "play"));
    find("#said").setAttribute("aria-live", request ? "off" : "polite"); // too fast to be read out
  }

  /** @param {number} wanted */
  show(wanted) {
    const { firstStep, lastStep } = this.view;
    const step = Math.max(firstStep, Math.min(wanted, lastStep));
    this.step = this.wanted = step;
    Object.assign(this.slider, { min: firstStep, max: lastStep, value: step });
    this.slider.setAttribute("aria-valuetext", say("position", { step, last: lastStep }));
    const [position, last] = [find("#position"), written(lastStep)];
    position.textContent = `${written(step)} / ${last}`;
    position.style.minWidth = `${2 * last.length + 2}ch`;
    this.view.show(step);
    this.tellParent();
  }

  followAddress() {
    const asked = new URLSearchParams(location.hash.slice(1));
    this.view.choose(asked.get("run"));
    this.setAnimation(0);
    this.show(Number.parseInt(asked.get("step") ?? "", 10) || 0);
  }

  writeAddress() {
    const { choice, buttons } = this.view;
    const run = choice && choice !== buttons[0].value ? `&run=${choice}` : "";
    // A page that was written into a frame, as in a notebook, has no address of its own.
    if (location.protocol !== "about:") history.replaceState(null, "", `#step=${this.step}${run}`);
  }
}
