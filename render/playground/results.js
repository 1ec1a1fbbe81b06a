// What came of the student's code: its error, its verdicts, its variables and what it printed.

import { element, find, say } from "./common.js";

/** @param {string} verdict @param {(Node | string)[]} heading
 * @param {import("./engine.js").Fault} fault */
function card(verdict, heading, { words, code }) {
  return element(
    "article",
    { className: verdict },
    heading.length ? element("h2", {}, ...heading) : "",
    element("p", {}, words.charAt(0).toUpperCase() + words.slice(1)),
    code && element("pre", {}, code),
  );
}

/** @param {import("./engine.js").Fault | undefined} error */
export function showError(error) {
  find("#error").replaceChildren(error ? card("crash", [], error) : "");
}

/** @param {import("./engine.js").Finding[]} findings
 * @param {(finding: import("./engine.js").Finding) => void} replay */
export function showFindings(findings, replay) {
  const cards = findings.map((finding) => {
    const { verdict, word, remarks, picture, example } = finding;
    const made = card(verdict, [element("b", {}, word), " ", finding.title], finding);
    // render/mistake has escaped all that the student wrote.
    const drawn = element("div", { className: "drawn", innerHTML: picture ?? "" });
    const onclick = () => {
      drawn.hidden = true; // the player shows it now, and the variables need the room
      replay(finding);
    };
    if (example) {
      const words = example.step ? say("showStep", example) : say("showExample");
      made.append(element("button", { className: "primary", onclick }, words));
    }
    made.append(picture ? drawn : "", ...remarks.map((remark) => element("small", {}, remark)));
    return made;
  });
  find("#verdicts").replaceChildren(...cards);
  find("#outdated").hidden = true;
}

/** @param {string} text */
export function showPrinted(text) {
  find("#output").hidden = !text;
  find("#printed").textContent = text;
}

/** @param {Record<string, string> | undefined} values */
export function showValues(values) {
  find("#watched").hidden = !values;
  const names = Object.entries(values ?? {}).sort(([a], [b]) => a.localeCompare(b));
  find("#values").replaceChildren(
    ...names.flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value)]),
  );
}
