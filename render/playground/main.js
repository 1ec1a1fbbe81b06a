import { Address } from "./address.js";
import { Coding } from "./coding.js";
import { config, find, language, languageCode, say } from "./common.js";
import { Python } from "./engine.js";
import { Stage } from "./stage.js";

document.documentElement.lang = languageCode;
document.body.classList.toggle("served", config.served);
document.body.classList.toggle("coding", config.worker !== "");
find("#app").innerHTML = language.body;
find("#credits").append(Object.assign(find("#licences"), { hidden: false }));

const address = new Address();
const python = config.worker ? new Python() : null;
const stage = new Stage(address, python);
if (python) new Coding(stage, python);

const languages = Object.keys(config.languages);
find("#language").append(...languages.map((code) => new Option(code.toUpperCase(), code)));
Object.assign(find("#language"), { value: languageCode, hidden: languages.length < 2 });
find("#language").onchange = () => {
  address.settings.set("lang", find("#language").value);
  address.write();
  location.reload();
};
find("#to-editor").onclick = () => find("#coding").scrollIntoView();

async function followAddress() {
  try {
    stage.play(await address.read());
  } catch {
    stage.show({ refusal: say("badAddress") });
  }
}
addEventListener("hashchange", followAddress);
followAddress();
