// The catalogue's words, which come inside index.html, so that they are there offline too.
import { byID } from "./dom.js";

/** Each code's templates, by plural category. @type {Record<string, Record<string, string>>} */
let forms;
/** @type {Intl.PluralRules} */
let plurals;

/** @type {() => string} */
export const language = () => document.documentElement.lang;

/** @type {() => void} */
export function readWords() {
  forms = JSON.parse(byID("words").textContent ?? "");
  plurals = new Intl.PluralRules(language());
}
readWords();

/** Returns a sentence. The argument Count picks the plural form. @type {(code: string, args?: Record<string, string | number>) => string} */
export function say(code, args = {}) {
  const template = ("Count" in args && forms[code][plurals.select(Number(args.Count))]) || forms[code].other;
  return template.replace(/\{\{\.(\w+)\}\}/g, (_, name) => {
    if (args[name] === undefined) throw new Error(`${code} is said without ${name}`);
    return String(args[name]);
  });
}

/** Joins as the language does, and leaves out the items that say nothing. @type {(code: string) => (...items: unknown[]) => string} */
const joining = (code) => (...items) => items.filter(Boolean).reduce((/** @type {string} */ First, item) => (First ? say(code, { First, Second: String(item) }) : String(item)), "");

export const [sentences, commas, ands, facts] = ["list.sentences", "list.comma", "list.and", "fact.list"].map(joining);

/** Writes "30s", "2m" or "1m 30s". @type {(seconds: number) => string} */
export function span(seconds) {
  const parts = { Minutes: Math.floor(seconds / 60), Seconds: seconds % 60 };
  return say(parts.Minutes === 0 ? "duration.seconds" : parts.Seconds === 0 ? "duration.minutes" : "duration.minutes-seconds", parts);
}

/** Adds to a button's label the time that it costs, if any. @type {(label: string, seconds: number) => string} */
export const priced = (label, seconds) => (seconds ? say("page.help.priced", { Label: label, Price: span(seconds) }) : label);
