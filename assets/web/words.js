// The page's own words, in the language of the link, the setting or the browser. The program takes over once it runs.

let language = "en";

const say = (id, values = {}) => release.words[language][id].replace(/\{(\w+)\}/g, (_, name) => values[name]);

function setLanguage(code) {
  document.documentElement.lang = language = code;
  for (const element of document.querySelectorAll("[data-says]")) element.textContent = say(element.dataset.says);
  document.getElementById("progress").setAttribute("aria-label", say("loading"));
  document.querySelector("canvas")?.setAttribute("aria-label", say("canvas"));
}

function chosenLanguage() {
  try {
    return JSON.parse(atob(localStorage.getItem("arcade/settings.json"))).language;
  } catch { // there is no such file, or no storage
    return "";
  }
}

setLanguage([new URLSearchParams(location.search.toLowerCase()).get("lang"), chosenLanguage(), ...navigator.languages]
  .map((tag) => String(tag).toLowerCase().split(/[-_]/)[0]).find((code) => Object.hasOwn(release.words, code)) ?? "en");
document.title = say("title");
document.getElementById("status").textContent = say("loading");
