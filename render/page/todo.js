// A run's todo list: its entries in turn, or in practice as buttons.

import { say } from "./data.js";

const MOST_ENTRIES = 30;

/** @param {string} tag @param {string} text @param {string} className */
function element(tag, text = "", className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

export class TodoList {
  /** @param {HTMLElement} list @param {import("./data.js").Run} run */
  constructor(list, run) {
    this.list = list;
    this.run = run;
    addEventListener("resize", () => this.fit());
  }

  /** @param {import("./data.js").Entry[]} waiting @param {number} frame */
  show(waiting, frame) {
    const { answers, entries, due } = this.run;
    const next = entries[due[frame]];
    const shown = waiting.filter((entry, at) => answers || at < MOST_ENTRIES || entry === next);
    const items = shown.map((entry) => {
      const [added, , state, name, number, backward, choice] = entry;
      const chip = element(choice ? "button" : "span");
      chip.append(element("b", name));
      if (choice) {
        const [node, arrival, deciding] = choice;
        chip.append(" ", element("small", arrival), element("span", deciding, "deciding"));
        chip.dataset.node = `${node}`;
      }
      if (number) chip.append(" ", element("span", number, "number"));
      if (entry === next) chip.append(" ", element("em", say("next")));
      chip.classList.toggle("next", entry === next);
      chip.classList.toggle("new", !choice && added === frame && added > 0);
      chip.classList.toggle("backward", backward > 0);
      chip.dataset.state = `${state}`;
      const item = element("li");
      item.append(chip);
      return item;
    });
    const more = waiting.length - shown.length;
    if (more) items.push(element("li", say("more", { count: more })));
    else if (!shown.length) items.push(element("li", say("empty")));
    this.list.replaceChildren(...items);
    this.fit();
  }

  /** Brings into the list's box the next entry, or in practice all of them. */
  fit() {
    const { list } = this;
    if (this.run.answers) {
      list.classList.remove("dense");
      list.classList.toggle("dense", list.scrollHeight > list.clientHeight);
      return;
    }
    const { offsetTop = 0, offsetHeight = 0 } = list.querySelector(".next")?.parentElement ?? {};
    list.scrollTop = offsetTop + offsetHeight > list.clientHeight ? offsetTop - 2 : 0;
  }
}
