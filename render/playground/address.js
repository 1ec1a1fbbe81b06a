// The maze, the rules and the step, as the page's address holds them. Code is never in it.

import { config, findAll, kept, languageCode } from "./common.js";

const LONGEST_FILE = 60_000; // characters; Safari cuts an address at 80,000
const LAST = `address ${config.first}`; // a page with another maze or rules opens on those
const PAUSE = 400; // milliseconds, since browsers limit how often the address may change

/** @param {Uint8Array<ArrayBuffer>} bytes @param {CompressionStream | DecompressionStream} stream */
async function through(bytes, stream) {
  const answer = new Response(new Blob([bytes]).stream().pipeThrough(stream));
  return new Uint8Array(await answer.arrayBuffer());
}

export class Address {
  /** Named as the service's parameters. */
  settings = new URLSearchParams(config.first);
  /** The user's own file, unless the settings name a maze. */
  content = new Uint8Array();
  /** The same for the address; empty if it is too long. */
  packed = "";
  step = 0;
  run = "";
  timer = 0;

  /** Takes over the address, or else the last visit's. Throws if its file is cut off.
   * @returns {Promise<boolean>} Whether it has a step to stand at. */
  async read() {
    const asked = new URLSearchParams(location.hash.slice(1));
    const names = (/** @type {URLSearchParams} */ each) => each.has("maze") || each.has("file");
    const last = new URLSearchParams(kept.get(LAST) ?? "");
    const settings = names(asked) ? asked : names(last) ? last : new URLSearchParams(config.first);
    for (const [name, value] of asked) if (settings !== asked) settings.set(name, value);
    const [packed, step] = [settings.get("file") ?? "", asked.get("step")];
    this.step = Number(step) || 0;
    this.run = asked.get("run") ?? "";
    for (const name of ["file", "step", "run"]) settings.delete(name);
    if (!asked.has("lang")) settings.delete("lang");
    const text = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
    this.content = packed ? await through(bytes, new DecompressionStream("deflate")) : bytes;
    Object.assign(this, { settings, packed });
    return step !== null;
  }

  /** What Python is asked. */
  get query() {
    const query = new URLSearchParams(this.settings);
    query.set("lang", languageCode);
    return query;
  }

  /** Only the rules and the looks stay. What was said about one file holds for no other.
   * @param {string} name */
  chooseMaze(name) {
    const fields = findAll(".fields:not(#reading) [name]").map((field) => field.name);
    const lasting = ["strategy", "practice", "lang", ...fields.filter((each) => each !== "steps")];
    this.settings = new URLSearchParams(
      [...this.settings].filter(([key]) => lasting.includes(key)),
    );
    this.settings.set("maze", name);
    Object.assign(this, { content: new Uint8Array(), packed: "" });
  }

  /** @param {string} name @param {Uint8Array<ArrayBuffer> | string} file */
  async chooseFile(name, file) {
    const content = typeof file === "string" ? new TextEncoder().encode(file) : file;
    this.chooseMaze("");
    this.settings.delete("maze");
    this.settings.set("name", name);
    this.content = content;
    const bytes = await through(content, new CompressionStream("deflate"));
    if (content !== this.content || (bytes.length * 4) / 3 > LONGEST_FILE) return;
    const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    this.packed = text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  }

  get holdsMaze() {
    return this.settings.has("maze") || this.packed !== "";
  }

  writeSoon() {
    this.timer ||= setTimeout(() => this.write(), PAUSE);
  }

  write() {
    clearTimeout(this.timer);
    this.timer = 0;
    const all = new URLSearchParams(this.holdsMaze ? this.settings : "");
    if (this.packed) all.set("file", this.packed);
    kept.set(LAST, `${all}`);
    if (this.run) all.set("run", this.run);
    if (this.step) all.set("step", `${this.step}`);
    if (location.protocol !== "about:") history.replaceState(null, "", `#${all}`);
  }
}
