// Shows runs at a step: their figures, todo lists and lines of code, and the sentence.

import { find, say, written } from "./data.js";
import { FilmCanvas } from "./film.js";
import { TodoList } from "./todo.js";
import { Zoom } from "./zoom.js";

const SMALL = matchMedia("(max-width: 599px), (max-height: 479px)"); // as in screens.css

export class RunView {
  /** @param {import("./data.js").Run} run @param {number} place */
  constructor(run, place) {
    this.run = run;
    this.figure = document.querySelectorAll("figure")[place];
    this.aside = document.querySelectorAll("aside")[place];
    this.film = new FilmCanvas(run.film, find("canvas", this.figure));
    this.lastStep = run.firstStep + run.sentences.length - 1;
    this.figure.style.setProperty("--ratio", `${run.film.size[0] / run.film.size[1]}`);
    this.zoom = new Zoom(this.figure, this.film, run);
    const list = this.aside.querySelector("ol");
    this.todo = list && new TodoList(list, run);
    /** @type {import("./data.js").Entry[]} */
    this.waiting = [];
  }

  /** @param {number} step */
  hasEndedBy(step) {
    return step >= this.lastStep && this.run.verdict !== "";
  }

  /** A run that has ended stays at its last step. @param {number} step */
  frameOf(step) {
    return Math.min(step, this.lastStep) - this.run.firstStep;
  }

  /** @param {number} step */
  show(step) {
    const { run } = this;
    const frame = this.frameOf(step);
    this.film.show(frame);
    const waiting = run.entries.filter((entry) => entry[0] <= frame && frame < entry[1]);
    this.waiting = waiting;
    const [counted, todo] = run.counterNames;
    const counts = run.counts.length ? [`${counted} ${written(run.counts[frame])}`] : [];
    if (run.entries.length) counts.push(`${todo} ${written(waiting.length)}`);
    find(".counts", this.figure).textContent = counts.join(" · ");
    const [verdict, racing] = [find(".verdict", this.figure), this.aside.hidden];
    const ended = verdict.classList.toggle("ended", this.hasEndedBy(step));
    verdict.textContent = ended ? run.verdict : racing ? run.sentences[frame] : "";
    if (!racing) {
      this.todo?.show(waiting, frame);
      this.showLines(run.lines[frame]);
    }
    // Last, since all the rest takes room from the figure. Practice has more to follow.
    if (!run.answers) this.zoom.follow(run.focus[frame]);
  }

  /** @param {number[]} numbers */
  showLines(numbers) {
    const code = this.aside.querySelector("pre");
    if (!code) return;
    for (const line of code.querySelectorAll(".ran")) line.classList.remove("ran");
    const lines = numbers.map((number) => /** @type {HTMLElement} */ (code.children[number]));
    for (const line of lines) line.classList.add("ran");
    // Not scrollIntoView, which would also scroll a page that has this one in a frame.
    const top = lines[0]?.offsetTop ?? code.scrollTop;
    if (top < code.scrollTop || top > code.scrollTop + code.clientHeight / 2) code.scrollTop = top;
  }
}

/** All the runs, of which one is chosen, or all for a race. */
export class View {
  /** @param {import("./data.js").Run[]} runs */
  constructor(runs) {
    this.all = runs.map((run, place) => new RunView(run, place));
    this.chosen = this.all;
    this.choice = "";
    this.firstStep = Math.max(...runs.map((run) => run.firstStep));
    /** @type {HTMLInputElement[]} */
    this.buttons = [...find("#runs").querySelectorAll("input")];
    new ResizeObserver(() => this.arrange()).observe(find("#figures"));
    // On a small screen, the figure needs the room of the code and the rules.
    const open = [...document.querySelectorAll("details[open]")];
    const fold = () => {
      for (const details of open) details.toggleAttribute("open", !SMALL.matches);
    };
    SMALL.addEventListener("change", fold);
    fold();
  }

  get lastStep() {
    return Math.max(this.firstStep, ...this.chosen.map((each) => each.lastStep));
  }

  /** @param {string | null} choice "all" or a run's number; anything else is the first choice. */
  choose(choice) {
    const button = this.buttons.find((each) => each.value === choice) ?? this.buttons[0];
    if (button) button.checked = true;
    this.choice = button?.value ?? "";
    const one = this.all[Number(this.choice) - 1];
    this.chosen = one ? [one] : this.all;
    const race = this.chosen.length > 1;
    document.body.classList.toggle("race", race);
    for (const each of this.all) {
      each.figure.hidden = !this.chosen.includes(each);
      each.aside.hidden = each.figure.hidden || race;
    }
    for (const entry of document.querySelectorAll("li[data-run]")) {
      entry.toggleAttribute(
        "hidden",
        !["", this.choice].includes(`${entry.getAttribute("data-run")}`),
      );
    }
    this.arrange();
  }

  /** Puts the figures in as many columns as lets them be largest. */
  arrange() {
    const [area, count] = [find("#figures"), this.chosen.length];
    const [width, height] = this.chosen[0].run.film.size;
    const { figure } = this.chosen[0];
    const words = find("figcaption", figure).offsetHeight + find(".verdict", figure).offsetHeight;
    const scale = (/** @type {number} */ columns) =>
      Math.min(
        area.clientWidth / columns / width,
        (area.clientHeight / Math.ceil(count / columns) - words) / height,
      );
    const [best] = this.chosen.map((_, index) => index + 1).sort((a, b) => scale(b) - scale(a));
    area.style.setProperty("--columns", `${best}`);
  }

  /** @param {number} step */
  show(step) {
    const [{ run }] = this.chosen;
    const ended = this.chosen.filter((each) => each.hasEndedBy(step)).length;
    find("#sentence").textContent =
      this.chosen.length > 1
        ? say("race", { step, ended, all: this.chosen.length })
        : run.sentences[this.chosen[0].frameOf(step)];
    for (const each of this.chosen) each.show(step); // last, since it makes the browser lay out
  }
}
