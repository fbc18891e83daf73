// Starts the page. In an Activity it first takes up the player's language in Discord, which need not be the browser's.
import { askLocale, inActivity, signInAhead } from "./activity.js";
import { byID } from "./dom.js";
import { language, readWords, say } from "./words.js";

/** Puts the page of another language in this one's place, as a reload would lose Discord's frame its sign-in. @type {(locale: string) => Promise<void>} */
async function turnTo(locale) {
  if (locale.split("-")[0] === language().split("-")[0]) return;
  const response = await fetch(`./?lang=${encodeURIComponent(locale)}`);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const words = page.getElementById("words");
  if (!words) return;
  byID("words").textContent = words.textContent;
  document.documentElement.lang = page.documentElement.lang;
  document.title = page.title;
  document.body.replaceChildren(...page.body.childNodes);
  readWords();
}

/** @type {() => Promise<void>} */
async function enter() {
  if (inActivity) {
    byID("news").textContent = say("page.entry.signing-in");
    // A failed sign-in is for main.js to explain, and without a locale the browser's will do.
    await signInAhead().then(askLocale).then(turnTo).catch(() => {});
  }
  await import("./main.js");
}

enter();
