// The half of the page that has the maze: choosing it and its rules, and the player in its frame.

import { config, download, element, find, findAll, kept, language, onFile, say } from "./common.js";
import { Drawing } from "./drawing.js";
import { fetchPatiently } from "./engine.js";

/** @typedef {import("./engine.js").Answer} Answer */

const OPTION = /(?<=^| )'?--([a-z][a-z-]*)'?(?: (?:N|NAME|X,Y|A:B)\b)?/g;

/** A refusal with this page's fields in place of the command's options.
 * @param {string} words @returns {[words: string, fields: HTMLElement[]]} */
function withFields(words) {
  /** @type {HTMLElement[]} */
  const fields = [];
  const named = words.replace(OPTION, (option, name) => {
    const field = find(`.field [name="${name}"]`);
    if (field) fields.push(field);
    return field ? `“${field.previousElementSibling?.textContent}”` : option;
  });
  return [named, fields];
}

export class Stage {
  /** @type {Answer} What is on show. */
  answer = {};
  /** Ends the wait for an answer that is no longer wanted. */
  asking = new AbortController();
  /** @type {{step: number, run: string, play: boolean} | null} For the player, once it is ready. */
  opening = null;
  /** Whether the student's own search is chosen, and no built-in one. */
  isOwn = false;
  /** Runs the student's code again, after the maze has changed. */
  rerun = () => {};
  /** @type {(step: number | null) => void} Null when the student's search leaves the stage. */
  onStep = () => {};

  /** @param {import("./address.js").Address} address
   * @param {import("./engine.js").Python | null} python */
  constructor(address, python) {
    this.address = address;
    this.python = python;
    /** @type {HTMLIFrameElement} */
    this.frame = find("iframe");
    /** @type {HTMLDialogElement} */
    this.dialog = find("#settings");
    this.drawing = new Drawing(async (text) => {
      this.answer = { drawing: text };
      await address.chooseFile(say("drawn"), text);
      address.step = 0;
      address.write();
      this.showSettings();
    });
    this.listenToMazes();
    this.listenToRules();
    addEventListener("message", ({ source, data }) => {
      if (source !== this.frame.contentWindow || !this.opening) return;
      if (data.mazescope === "kept") kept.set("practice", data.kept);
      else if (data.mazescope === "ready") {
        const message = { mazescope: "go", kept: kept.get("practice"), ...this.opening };
        this.frame.contentWindow?.postMessage(message, "*");
        this.frame.dataset.ready = "";
      } else if (data.mazescope === "step" && "ready" in this.frame.dataset) {
        if (this.isOwn) return this.onStep(data.step);
        Object.assign(address, { step: data.step, run: data.run });
        address.writeSoon();
      }
    });
  }

  listenToMazes() {
    const { address } = this;
    const open = async (
      /** @type {string} */ name,
      /** @type {Uint8Array<ArrayBuffer> | string} */ content,
    ) => {
      await address.chooseFile(name, content);
      this.mazeChanged();
    };
    find("#maze").onchange = () => {
      address.chooseMaze(find("#maze").value);
      this.mazeChanged();
    };
    onFile("#open-maze", open);
    find("#draw").onclick = () => {
      if (!find("#drawing").hidden) return;
      this.asking.abort();
      this.showView("drawing");
      this.drawing.open(this.answer.drawing);
    };
    find("#drawn").onclick = () => this.mazeChanged();
    find("#type").onclick = () => {
      this.showView("typing");
      find("#text").value = this.ownText() ?? this.answer.text ?? "";
      find("#text").focus();
    };
    find("#typed").onclick = () => open(say("drawn"), find("#text").value);
    find("#untyped").onclick = () => this.mazeChanged();
    find("#save-maze").onclick = () => {
      const { drawing, text } = this.answer;
      download(`${this.stem}.${drawing ? "json" : "edges"}`, drawing ?? text ?? "");
    };
  }

  listenToRules() {
    const { address } = this;
    /** @param {string} name @param {string[]} values */
    const set = (name, values) => {
      address.settings.delete(name);
      for (const value of values) if (value) address.settings.append(name, value);
    };
    for (const button of findAll("[data-strategy]")) {
      button.onclick = () => {
        const name = button.dataset.strategy ?? "";
        const before = find("#race").checked ? this.strategies : [];
        const others = before.filter((each) => each !== name);
        set("strategy", others.length < before.length ? others : [...others, name]);
        if (!find("#race").checked) this.dialog.close();
        this.play();
      };
    }
    find("#practise").onclick = () => {
      set("practice", [address.settings.has("practice") && !this.isOwn ? "" : "true"]);
      this.play();
      find("#screen").scrollIntoView({ block: "nearest" });
    };
    find("#more").onclick = () => this.dialog.showModal();
    for (const field of findAll(".field [name]")) {
      field.onchange = () => {
        // It may have been pasted from a command, as in --legend 'wall=X floor=O'.
        const typed = field.value.trim().replace(/^(?:--[\w-]+[ =])?(['"]?)(.*)\1$/, "$2");
        const values = field.name === "goal" ? typed.split(/\s*;\s*/) : [typed];
        set(field.name, field.type === "checkbox" ? [field.checked ? "true" : ""] : values);
        if (field.closest("#reading") || field.name === "show") this.mazeChanged();
        else this.play();
      };
    }
    find("#save-page").onclick = () => download(`${this.stem}.html`, this.answer.page ?? "");
    find("#save-gif").onclick = () => this.saveGif();
  }

  /** Those that were asked for, or else the one that Python chose. */
  get strategies() {
    const asked = this.address.settings.getAll("strategy");
    return this.isOwn ? [] : asked.length ? asked : (this.answer.strategies ?? []);
  }

  get stem() {
    const { settings } = this.address;
    return (settings.get("maze") ?? settings.get("name") ?? "maze").replace(/\.\w+$/, "");
  }

  /** The user's own file as it was written, if it is text and not our JSON. */
  ownText() {
    const text = new TextDecoder().decode(this.address.content);
    return text && !/\ufffd|"mazescope"/.test(text) ? text : undefined;
  }

  /** @param {string} name */
  showView(name) {
    for (const view of findAll(".view")) view.hidden = view.id !== name;
    document.body.dataset.view = name;
    if (name === "playing") return;
    this.showPage(undefined);
    find("#screen").scrollIntoView({ block: "nearest" }); // on a phone, Done would be hidden
  }

  showSettings() {
    const { settings } = this.address;
    find("#maze").value = settings.get("maze") ?? "";
    find("#race").checked ||= this.strategies.length > 1;
    for (const button of findAll("[data-strategy]")) {
      button.setAttribute(
        "aria-pressed",
        `${this.strategies.includes(`${button.dataset.strategy}`)}`,
      );
    }
    find("#practise").setAttribute("aria-pressed", `${settings.has("practice") && !this.isOwn}`);
    const fields = findAll(".field [name]");
    for (const field of fields) {
      if (field.type === "checkbox") field.checked = settings.has(field.name);
      else if (field !== document.activeElement)
        field.value = settings.getAll(field.name).join("; ");
    }
    const folded = fields.some((field) => settings.has(field.name));
    find("#more").classList.toggle("in-use", folded || !!find("dialog [aria-pressed=true]"));
  }

  /** It takes the place of another bundled maze, and never of the user's own.
   * @param {string | null} name */
  suggest(name) {
    if (!name || [null, name].includes(this.address.settings.get("maze"))) return;
    this.address.chooseMaze(name);
    this.play();
  }

  mazeChanged() {
    if (this.isOwn) this.rerun();
    else this.play();
  }

  /** Begins to wait for something new to show. @param {boolean} isOwn */
  begin(isOwn) {
    this.asking.abort();
    this.asking = new AbortController();
    this.python?.drop(({ action }) => action === "play", false);
    this.isOwn = isOwn;
    this.onStep(null);
    this.opening = null;
    delete this.frame.dataset.ready;
    this.showView("playing");
    this.showSettings();
    find("#playing").ariaBusy = "true";
    return this.asking.signal;
  }

  /** The built-in searches. @param {boolean} standing Whether to keep the address's step. */
  async play(standing = false) {
    const { address } = this;
    const signal = this.begin(false);
    if (!standing) Object.assign(address, { step: 0, run: "" });
    const opening = { step: address.step, run: address.run, play: !standing };
    address.write();
    find("#waiting").textContent = say(
      config.served || this.python?.isReady ? "searching" : "loading",
    );
    const answer = await this.ask(signal);
    if (answer && !signal.aborted) this.show(answer, opening);
  }

  /** @param {AbortSignal} signal @returns {Promise<Answer | null>} */
  async ask(signal) {
    const { query, content, settings } = this.address;
    const plain = new URLSearchParams([...settings].filter(([name]) => name !== "lang"));
    if (`${plain}` === config.first) return language.first;
    if (this.python && !config.served) {
      return this.python.ask({ action: "play", query: `${query}`, content });
    }
    try {
      const answer = await this.fetch(`play?${query}`, { method: "POST", body: content, signal });
      const found = await answer.json();
      return answer.ok ? found : { refusal: found.detail };
    } catch {
      return { refusal: say("noServer") };
    }
  }

  /** @param {string} address @param {RequestInit} request */
  fetch(address, request) {
    return fetchPatiently(address, request, () => {
      find("#waiting").textContent = say("busy");
    });
  }

  /** @param {Answer} answer @param {Partial<NonNullable<Stage["opening"]>>} opening */
  show(answer, opening = {}) {
    this.answer = answer;
    this.opening = { step: 0, run: "", play: true, ...opening };
    this.opening.play &&= !matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.showPage(answer.page);
    this.showRefusal(answer);
    const about = find("#maze option:checked")?.dataset.about;
    const notes = [this.isOwn ? "" : about, ...(answer.notes ?? []).map((n) => withFields(n)[0])];
    if (!this.address.holdsMaze) notes.push(say("tooLong"));
    find("#notes").textContent = notes.join(" ").trim();
    find("#save-page").disabled = !answer.page;
    find("#save-gif").disabled = !answer.page || this.isOwn;
    find("#save-maze").disabled = !(answer.drawing ?? answer.text);
    this.showSettings();
  }

  /** A new frame each time, since a change of `srcdoc` would be a step for the Back button.
   * @param {string | undefined} page */
  showPage(page) {
    const frame = /** @type {HTMLIFrameElement} */ (this.frame.cloneNode());
    const style = `<style ${this.isOwn ? 'id="own"' : ""}>${config.playerStyle}</style>`;
    Object.assign(frame, { srcdoc: page ? page + style : "", hidden: !page });
    delete frame.dataset.ready;
    this.frame.replaceWith(frame);
    this.frame = frame;
    find("#playing").ariaBusy = "false";
    find("#waiting").textContent = "";
    find("#notes").textContent = "";
  }

  /** @param {Answer} answer */
  showRefusal({ refusal = "", choices = [] }) {
    const [words, [field]] = withFields(refusal);
    find("#refused").hidden = !refusal;
    find("#refusal").textContent = choices.length ? `${words} ${say("choose")}` : words;
    const buttons = choices.map(({ label, settings, picture }) => {
      const onclick = () => {
        for (const [name] of settings) this.address.settings.delete(name);
        for (const [name, value] of settings) this.address.settings.append(name, value);
        this.mazeChanged();
      };
      const src = `data:image/svg+xml,${encodeURIComponent(picture)}`;
      return element("button", { onclick }, picture && element("img", { src, alt: "" }), label);
    });
    if (field && !choices.length) {
      const onclick = () => {
        this.dialog.showModal();
        field.focus();
      };
      buttons.push(element("button", { onclick }, `${field.previousElementSibling?.textContent}…`));
    }
    find("#choices").replaceChildren(...buttons);
  }

  async saveGif() {
    const { query, content } = this.address;
    query.delete("practice");
    const request = query.has("maze") ? {} : { method: "POST", body: content };
    this.dialog.close();
    find("#waiting").textContent = say("searching");
    let notes = [say("noServer")];
    try {
      const answer = await this.fetch(`render.gif?${query}`, request);
      if (answer.ok) download(`${this.stem}.gif`, await answer.blob());
      const told = answer.headers.get("Mazescope-Notes") ?? "[]";
      notes = answer.ok ? JSON.parse(told) : [(await answer.json()).detail];
    } finally {
      find("#waiting").textContent = "";
      find("#notes").textContent = notes.map((note) => withFields(note)[0]).join(" ");
    }
  }
}
