// Shows runs at a step: their figures, todo lists and lines of code, and the sentence.

import { find, say, written } from "./data.js";
import { FilmCanvas } from "./film.js";

const MOST_ENTRIES = 30;
const LARGEST_ZOOM = 4;
const WORDS_AROUND_A_FIGURE = 85; // CSS pixels
const NARROW = matchMedia("(max-width: 699px)"); // as in page.css

/** @param {string} tag @param {string} text */
function element(tag, text = "") {
  return Object.assign(document.createElement(tag), { textContent: text });
}

export class RunView {
  /** @param {import("./data.js").Run} run @param {number} place */
  constructor(run, place) {
    this.run = run;
    this.figure = document.querySelectorAll("figure")[place];
    this.aside = document.querySelectorAll("aside")[place];
    this.film = new FilmCanvas(run.film, find("canvas", this.figure));
    this.lastStep = run.firstStep + run.sentences.length - 1;
    this.frame = 0;
    this.figure.style.setProperty("--ratio", `${run.film.size[0] / run.film.size[1]}`);
    const frame = find(".frame", this.figure);
    let zoom = 1;
    const fit = () => this.film.fit(frame.offsetWidth, frame.offsetHeight, zoom);
    const button = find(".zoom", this.figure);
    button.onclick = () => {
      zoom = zoom < LARGEST_ZOOM ? 2 * zoom : 1;
      button.textContent = say(zoom < LARGEST_ZOOM ? "zoomIn" : "showAll");
      frame.classList.toggle("zoomed", zoom > 1);
      fit();
    };
    new ResizeObserver(fit).observe(frame, { box: "border-box" });
    visualViewport?.addEventListener("resize", fit); // stay sharp when fingers zoom in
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
    this.frame = frame;
    this.film.show(frame);
    const waiting = run.entries.filter((entry) => entry[0] <= frame && frame < entry[1]);
    const [counted, todo] = run.counterNames;
    const counts = run.counts.length ? [`${counted} ${written(run.counts[frame])}`] : [];
    if (run.entries.length) counts.push(`${todo} ${written(waiting.length)}`);
    find(".counts", this.figure).textContent = counts.join(" · ");
    const [verdict, racing] = [find(".verdict", this.figure), this.aside.hidden];
    const ended = verdict.classList.toggle("ended", this.hasEndedBy(step));
    verdict.textContent = ended ? run.verdict : racing ? run.sentences[frame] : "";
    if (racing) return;
    this.showTodo(waiting);
    this.showLines(run.lines[frame]);
  }

  /** @param {import("./data.js").Entry[]} waiting */
  showTodo(waiting) {
    const list = this.aside.querySelector("ol");
    if (!list) return;
    const { answers, entries, due } = this.run;
    const shown = answers
      ? waiting
      : waiting.filter(
          (entry, place) => place < MOST_ENTRIES || entry === entries[due[this.frame]],
        );
    const items = shown.map((entry) => {
      const [added, , state, name, number, backward] = entry;
      const chip = element(answers ? "button" : "span");
      chip.append(element("b", name));
      if (number) chip.append(" ", element("span", number));
      const next = chip.classList.toggle("next", entry === entries[due[this.frame]]);
      if (next) chip.append(" ", element("em", say("next")));
      chip.classList.toggle("new", added === this.frame && added > 0);
      chip.classList.toggle("backward", backward > 0);
      chip.dataset.state = `${state}`;
      const item = element("li");
      item.append(chip);
      return item;
    });
    const more = waiting.length - shown.length;
    if (more) items.push(element("li", say("more", { count: more })));
    else if (!shown.length) items.push(element("li", say("empty")));
    list.replaceChildren(...items);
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
    const scale = (/** @type {number} */ columns) =>
      Math.min(
        area.clientWidth / columns / width,
        (area.clientHeight / Math.ceil(count / columns) - WORDS_AROUND_A_FIGURE) / height,
      );
    const [best] = this.chosen.map((_, index) => index + 1).sort((a, b) => scale(b) - scale(a));
    const onPhone = width > 1.3 * height ? 1 : Math.min(count, 2);
    area.style.setProperty("--columns", `${NARROW.matches ? onPhone : best}`);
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
