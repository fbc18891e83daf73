// Discord's dialect of Markdown, built as DOM nodes.
/** @import {Named, View} from "./types.js" */
import { el, link } from "./dom.js";

/** @typedef {Pick<View, "locale" | "users" | "roles" | "channels">} Names */
/** @typedef {[RegExp, (match: RegExpExecArray, names: Names) => Node | string]} Rule */

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const TIME_STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const SECONDS_IN = [["year", 31536000], ["month", 2592000], ["day", 86400], ["hour", 3600], ["minute", 60]];

/**
 * @param {number} unix
 * @param {string} style
 * @param {string} locale the reader's, as Discord writes times in it
 * @returns {string}
 */
function formatTime(unix, style, locale) {
  if (style !== "R") return new Date(unix * 1000).toLocaleString(locale, TIME_STYLES[style]);
  const ahead = unix - Date.now() / 1000;
  const [unit, seconds] = SECONDS_IN.find(([, length]) => Math.abs(ahead) >= length) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(ahead / seconds), unit);
}

/** @type {(text: string) => HTMLElement} */
const mention = (text) => el("span", { className: "mention" }, text);

/** @type {(entries: Named[], id: string) => string} */
const nameOf = (entries, id) => entries.find((entry) => entry.id === id)?.name ?? "unknown";

/** @type {(tag: "b" | "i" | "u" | "s") => Rule[1]} */
const styled = (tag) => (match, names) => el(tag, {}, ...parse(match[1], names, INLINE));

/** @type {Rule[1]} */
function spoiler(match, names) {
  const hidden = el("span", {}, ...parse(match[1], names, INLINE));
  const cover = el("span", { className: "spoiler", role: "button", ariaLabel: "Spoiler", tabIndex: 0 }, hidden);
  cover.onclick = cover.onkeydown = () => cover.replaceWith(hidden);
  return cover;
}

/** @type {Rule[1]} */
function list(match, names) {
  const lines = match[0].trimEnd().split("\n");
  const items = lines.map((line) =>
    el("li", { className: line.startsWith(" ") ? "nested" : "" }, ...parse(line.replace(/^ *\S+ +/, ""), names, INLINE)),
  );
  const start = parseInt(lines[0]);
  return Number.isNaN(start) ? el("ul", {}, ...items) : el("ol", { start }, ...items);
}

/** The first rule that matches at a position wins. @type {Rule[]} */
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, (m) => m[1]],
  [/```(?:[\w+-]+\n)?\n*([^]+?)\n*```\n?/y, (m) => el("pre", {}, m[1])],
  [/(``?)([^]*?[^`])\1(?!`)/y, (m) => el("code", {}, m[2])],
  [/\|\|((?:\\.|[^\\])+?)\|\|/sy, spoiler],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, styled("b")],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, styled("u")],
  [/~~((?:\\.|[^\\])+?)~~/sy, styled("s")],
  [/\*(?!\s)((?:\\.|\*\*|[^\\*])+?)(?<!\s)\*(?!\*)/sy, styled("i")],
  [/\b_((?:\\.|[^\\_])+?)_\b/sy, styled("i")],
  [/<@!?(\d+)>/y, (m, names) => mention("@" + nameOf(names.users, m[1]))],
  [/<@&(\d+)>/y, (m, names) => mention("@" + nameOf(names.roles, m[1]))],
  [/<#(\d+)>/y, (m, names) => mention("#" + nameOf(names.channels, m[1]))],
  [/<(\/[^:<>\n]+):\d+>/y, (m) => mention(m[1])],
  [/@everyone|@here/y, (m) => mention(m[0])],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, (m, names) => el("time", {}, formatTime(Number(m[1]), m[2] ?? "f", names.locale))],
  [/\[((?:\\.|[^\\\]])+)\]\(<?(https?:\/\/[^\s<>)]+)>?\)/y, (m, names) => link(m[2], ...parse(m[1], names, INLINE))],
  [/<(https?:\/\/[^\s>]+)>|https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, (m) => link(m[1] ?? m[0], m[1] ?? m[0])],
];

/** These apply only at the start of a line. @type {Rule[]} */
const LINES = [
  [/^(#{1,3}) +(.+)\n*/my, (m, names) => el(/** @type {"h1"} */ (`h${m[1].length}`), {}, ...parse(m[2], names, INLINE))],
  [/^-# +(.+)\n?/my, (m, names) => el("small", {}, ...parse(m[1], names, INLINE))],
  [/(?:^ *(?:[-*]|\d+\.) +.+\n?)+/my, list],
  ...INLINE,
];

/** Quotes hold anything but quotes. @type {Rule[]} */
const BLOCKS = [
  [/^>>> ([^]*)/my, (m, names) => el("blockquote", {}, ...parse(m[1], names, LINES))],
  [/(?:^> .*\n?)+/my, (m, names) => el("blockquote", {}, ...parse(m[0].replace(/^> /gm, ""), names, LINES))],
  ...LINES,
];

/**
 * @param {string} text
 * @param {Names} names
 * @param {Rule[]} rules
 * @returns {(Node | string)[]}
 */
function parse(text, names, rules) {
  const nodes = [];
  let plainFrom = 0;
  for (let at = 0; at < text.length; at++) {
    for (const [pattern, build] of rules) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      nodes.push(text.slice(plainFrom, at), build(match, names));
      plainFrom = at + match[0].length;
      at = plainFrom - 1;
      break;
    }
  }
  return [...nodes, text.slice(plainFrom)];
}

/**
 * @param {string} text
 * @param {Names} names
 * @param {"blocks" | "inline"} dialect titles and field names take no blocks
 * @returns {HTMLElement}
 */
export function markdown(text, names, dialect = "blocks") {
  return el("div", { className: "text" }, ...parse(text, names, dialect === "inline" ? INLINE : BLOCKS));
}
