// Sends the form to /render.html or /render.gif, and plays or saves the answer.

/** @template {HTMLElement} [T=HTMLElement] @param {string} selector */
function find(selector) {
  return /** @type {T} */ (document.querySelector(selector));
}

/** @type {HTMLFormElement} */
const form = find("form");
/** @type {HTMLSelectElement} */
const bundled = find("#maze");
/** @type {HTMLInputElement} */
const upload = find("#file");
/** @type {HTMLIFrameElement} */
const frame = find("iframe");
/** @type {HTMLAnchorElement} */
const link = find("#link");
let request = new AbortController();

function describeMaze() {
  const file = upload.files?.[0];
  if (file) bundled.selectedIndex = -1;
  else if (bundled.selectedIndex < 0) bundled.selectedIndex = 0;
  const about = bundled.selectedOptions[0]?.dataset.about;
  find("#about").textContent = about ?? "The file is only read: nothing in it is run or kept.";
}

const OPTION = /(?<=^| )'?--([a-z][a-z-]*)'?(?: (?:N|NAME|X,Y|A:B)\b)?/g;

/** @param {string} name An option of the commands, without its dashes. */
function fieldFor(name) {
  return form.querySelector(`.field:has([name="${name}"])`);
}

/**
 * Shows a refusal, with this form's fields in place of the command's options, and unfolds them.
 * Advice that the form cannot follow is left out.
 * @param {string} detail
 */
function showRefusal(detail) {
  const [cause, ...advice] = detail.split(/(?=; |, or )/);
  const usable = advice.filter((part) => [...part.matchAll(OPTION)].every((m) => fieldFor(m[1])));
  const words = [cause, ...usable].join("").replace(OPTION, (option, name) => {
    const field = fieldFor(name);
    field?.closest("details")?.setAttribute("open", "");
    return field ? `“${field.querySelector("b")?.textContent}”` : option;
  });
  find("#error").textContent = `That did not work: ${words}`;
  find("#error").scrollIntoView({ block: "nearest" });
}

/** @param {string} action The value of the button that was pressed. @param {AbortSignal} signal */
async function render(action, signal) {
  const file = upload.files?.[0];
  const query = new URLSearchParams();
  for (const [name, value] of new FormData(form)) {
    if (`${value}`.trim()) query.append(name, `${value}`.trim());
  }
  if (file) query.set("name", file.name);
  if (action === "practice" || action === "exercise") query.set("practice", "true");
  const kind = action === "gif" ? "gif" : "html";
  const address = `render.${kind}?${query}`;
  const answer = await fetch(address, { method: file ? "POST" : "GET", body: file, signal });
  if (!answer.ok) {
    showRefusal((await answer.json()).detail);
    return "";
  }
  if (action === kind || action === "exercise") {
    const href = URL.createObjectURL(await answer.blob());
    const stem = (file?.name ?? bundled.value).replace(/\.\w+$/, "");
    const download = `${stem}${action === "exercise" ? "-practice" : ""}.${kind}`;
    Object.assign(document.createElement("a"), { href, download }).click();
  } else {
    Object.assign(frame, { srcdoc: await answer.text(), hidden: false });
    Object.assign(link, { href: address, hidden: Boolean(file) });
  }
  // A page tells what was assumed by itself.
  if (kind !== "gif") return "";
  return JSON.parse(answer.headers.get("Mazescope-Notes") ?? "[]").join(" ");
}

form.onsubmit = async (event) => {
  event.preventDefault();
  request.abort(); // so the server stops drawing what is no longer wanted
  request = new AbortController();
  const { signal } = request;
  find("#error").textContent = "";
  find("#status").textContent = "Searching…";
  let assumed = "";
  try {
    assumed = await render(event.submitter?.getAttribute("value") ?? "play", signal);
  } catch {
    if (signal.aborted) return;
    find("#error").textContent =
      "The server did not answer, or the file has changed: choose it again.";
  }
  find("#status").textContent = assumed;
};
frame.onload = () => {
  if (frame.hidden) return;
  frame.scrollIntoView();
  frame.focus();
};
bundled.onchange = () => {
  upload.value = "";
  describeMaze();
};
upload.onchange = describeMaze;
describeMaze();
