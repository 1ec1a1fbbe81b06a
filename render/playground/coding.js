// The half of the page that has the code: its files, and Run, Check and Stop.

import { config, download, find, kept, language, onFile, say } from "./common.js";
import { showError, showFindings, showPrinted, showValues } from "./results.js";

const STARTER = "solver.py";

export class Coding {
  /** What each file holds before the student changes it. @type {Record<string, string>} */
  originals = { [STARTER]: language.starter, ...config.lessons };
  /** The work of this visit, in case that the browser keeps none. @type {Record<string, Draft>}
   * @typedef {{code: string, original: string}} Draft */
  works = {};
  file = STARTER;
  /** @type {import("./engine.js").Answer["steps"]} */
  steps = [];
  /** The code that the steps are of. */
  watched = "";
  /** The line at which that code failed. @type {number[]} */
  fault = [];
  /** The message on what is under way. */
  doing = "";
  /** Counts the questions, so that only the last one's answer shows. */
  asked = 0;

  /** @param {import("./stage.js").Stage} stage @param {import("./engine.js").Python} python */
  constructor(stage, python) {
    this.stage = stage;
    this.python = python;
    /** @type {typeof import("./editor.js")} */
    const { Editor } = Reflect.get(window, "editing");
    const on = { change: () => this.keep(), run: () => this.run() };
    this.editor = new Editor(find("#editor"), say("code"), on);
    this.listenToFiles();
    this.open(kept.get("file") ?? STARTER);
    find("#judged").hidden = config.tasks.length > 0;
    find("#run").onclick = on.run;
    find("#check").onclick = () => this.check();
    find("#stop").onclick = () => this.stop();
    stage.rerun = on.run;
    stage.onStep = (step) => this.showStep(step);
    python.onProgress = (share) => this.showState(share);
    this.showState(0);
  }

  listenToFiles() {
    const { editor } = this;
    /** @type {HTMLDialogElement} */
    const dialog = find("#file-settings");
    const replace = (/** @type {string} */ code) => {
      dialog.close();
      const isUnchanged = editor.code === this.originals[this.file];
      if (isUnchanged || confirm(say("replace"))) editor.replace(code);
    };
    const settle = () => {
      this.works[this.file].original = this.originals[this.file];
      find("#stale").hidden = true;
      this.keep();
    };
    find("#file").append(...Object.keys(this.originals).map((name) => new Option(name)));
    find("#file").onchange = () => {
      this.open(find("#file").value);
      this.stage.suggest(config.mazes[this.file]);
    };
    find("#undo").onclick = () => editor.undo();
    find("#download").onclick = () => download(this.file, editor.code);
    find("#file-more").onclick = () => dialog.showModal();
    find("#reset").onclick = () => replace(this.originals[this.file]);
    onFile("#open-code", (_, content) => replace(new TextDecoder().decode(content)));
    find("#keep").onclick = settle;
    find("#renew").onclick = () => {
      editor.replace(this.originals[this.file]);
      settle();
    };
    // Another tab's newer work must not be overwritten by this one's older.
    addEventListener("storage", () => {
      const { code } = JSON.parse(kept.get(this.file) ?? "{}");
      if (code !== undefined && code !== editor.code) editor.replace(code);
    });
  }

  /** Each file keeps its own work, so that looking at a lesson loses nothing. @param {string} name */
  open(name) {
    const file = Object.hasOwn(this.originals, name) ? name : STARTER;
    const original = this.originals[file];
    /** @type {Draft | undefined} */
    const saved = JSON.parse(kept.get(file) ?? "null") ?? this.works[file];
    const work = saved && saved.code !== saved.original ? saved : { code: original, original };
    const known = [original, ...Object.values(config.languages).map((each) => each.starter)];
    this.file = file;
    this.works[file] = work;
    this.editor.open(work.code);
    find("#file").value = file;
    find("#stale").hidden = known.includes(work.original);
    find("#not-kept").hidden = kept.set("file", file);
    this.offer(this.tasks, this.tasks[0]);
    this.clear();
  }

  /** The functions that the assignment asks of this file. */
  get tasks() {
    return this.file === STARTER ? config.tasks : [];
  }

  /** Lets the student choose which of several functions runs.
   * @param {string[]} names @param {string | undefined} chosen */
  offer(names, chosen) {
    find("#tasks").replaceChildren(...names.map((name) => new Option(name)));
    Object.assign(find("#tasks"), { value: chosen, hidden: names.length < 2 });
  }

  keep() {
    const work = Object.assign(this.works[this.file], { code: this.editor.code });
    find("#not-kept").hidden = kept.set(this.file, JSON.stringify(work));
    find("#outdated").hidden = !find("#verdicts").children.length;
  }

  clear() {
    this.steps = [];
    showError(undefined);
    showFindings([], () => {});
    showPrinted("");
    this.showStep(null);
  }

  /** @param {string} action @param {string} doing @param {string} [name] Of the function. */
  async ask(action, doing, name) {
    const { query, content } = this.stage.address;
    const [turn, { code }] = [++this.asked, this.editor];
    const work = {
      code,
      file: this.file,
      chosen: find("#tasks").value,
      function: name ?? find("#function").value.trim(),
      exercise: find("#exercise").value,
      form: find("#form").value,
    };
    this.python.drop((question) => question.action !== "play", false);
    this.doing = doing;
    this.showState();
    const answer = await this.python.ask({ action, query: `${query}`, content, work });
    if (turn !== this.asked) return null;
    this.doing = "";
    this.showState();
    if (!answer) return null;
    showError(answer.error);
    const line = answer.error?.line ?? answer.findings?.find((each) => each.line)?.line;
    this.fault = line && code === this.editor.code ? [line] : [];
    this.editor.mark("fault", this.fault);
    return answer;
  }

  /** @param {import("./engine.js").Finding} [finding] One whose failing input is the maze. */
  async run(finding) {
    const [{ stage }, { code }] = [this, this.editor];
    const signal = stage.begin(true);
    stage.address.step = 0;
    stage.address.write();
    if (!finding) this.clear();
    const answer = await this.ask("run", "running", finding?.function);
    if (signal.aborted) return;
    if (!answer) return stage.show({ ...stage.answer, page: undefined, notes: [] });
    Object.assign(this, { steps: answer.steps, watched: code });
    showPrinted(answer.printed ?? "");
    if (answer.solvers) this.offer(answer.solvers, answer.chosen);
    const step = finding?.example?.step ?? (finding || answer.error ? Infinity : null);
    stage.show(answer, step === null ? {} : { step, play: false });
    const isText = answer.error || (answer.printed && !answer.page);
    find(isText && !finding ? "#results" : "#screen").scrollIntoView({ block: "nearest" });
  }

  async check() {
    showFindings([], () => {});
    const { code } = this.editor;
    const answer = await this.ask("check", "checking");
    if (!answer?.findings) return;
    showFindings(answer.findings, async (finding) => {
      await this.stage.address.chooseFile(say("example"), finding.example?.text ?? "");
      this.run(finding);
    });
    find("#outdated").hidden = code === this.editor.code;
    (find("#verdicts article:not(.pass)") ?? find("#verdicts")).scrollIntoView({
      block: "nearest",
    });
  }

  stop() {
    this.python.drop(({ action }) => action !== "play", true);
    showError({ words: say("stopped"), line: null, code: "" });
  }

  /** @param {number} [share] Of Python's start. */
  showState(share) {
    const { isReady, failure } = this.python;
    const progress = find("#progress");
    if (share !== undefined) progress.setAttribute("value", `${share}`);
    if (isReady) progress.removeAttribute("value");
    progress.hidden = (isReady && !this.doing) || failure !== "";
    const doing = isReady ? this.doing : "loading";
    find("#state").textContent = failure || (doing && say(doing));
    find("#stop").disabled = !this.doing;
    document.body.dataset.python = failure ? "failed" : doing || "ready";
  }

  /** @param {number | null} step */
  showStep(step) {
    const shown = step === null ? undefined : this.steps?.[step];
    showValues(shown?.values);
    const isCurrent = shown && this.watched === this.editor.code;
    this.editor.mark("ran", isCurrent ? shown.lines : []);
    if (isCurrent && shown === this.steps?.at(-1)) this.editor.mark("fault", this.fault); // in view
  }
}
