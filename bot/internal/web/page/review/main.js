// The review of a game that is over, and the list of such games.
/** @import {Layout} from "../types.js" */
/** @import {Control, Diagram} from "../course/main.js" */
import { call } from "../api.js";
import { buttonFor } from "../course/main.js";
import { button, html } from "../dom.js";
import { attempt, entry, openSheet } from "../sheet.js";
import { say } from "../words.js";
import { numbered, showReplay } from "./replay.js";

/** @typedef {{events: number, seconds?: number, text: string, playable: boolean}} Stop A place on the slider, after some of the log's events. */
/** @typedef {Stop & {title: string, caption: string, diagram: Diagram}} Moment */
/** @typedef {[cell: number, digit: number, marks: number, colours: number, wrong: number]} Change */
/** @typedef {Stop & {changes?: Change[], written?: number[]}} Frame */
/**
 * @typedef {object} Review
 * @property {string} id
 * @property {string} title
 * @property {string} overview
 * @property {{png: string, alt: string}} [chart]
 * @property {{title: string, text: string, buttons: Control[]}} [advice]
 * @property {Moment[]} moments the most costly first
 * @property {Diagram} puzzle
 * @property {Frame[]} frames
 * @property {Layout["keypad"]} keypad
 * @property {?number[]} cornered
 */

/** Reviews a game, or with none lists them. @type {(id?: string) => Promise<void>} */
export const open = (id) => (id ? attempt(say("page.review.fetching"), async () => showSummary(await call("GET", `games/${id}/review`))) : list(0));

/** It has only numbers, as the browser's language may not be the page's. */
const dates = new Intl.DateTimeFormat(navigator.languages.find((tag) => tag.startsWith(document.documentElement.lang)) ?? document.documentElement.lang, { dateStyle: "short", timeStyle: "short", hourCycle: "h23" });

/** @type {(page: number) => Promise<void>} */
const list = (page) =>
  attempt(say("page.games.fetching"), async () => {
    /** @type {{title: string, text: string, more: boolean, games: {id: string, name: string, solved: boolean, ended: number}[]}} */
    const { title, text, more, games } = await call("GET", `reviews?page=${page}`);
    openSheet(
      title,
      ...games.map(({ id, name, solved, ended }) => entry(name, () => open(id), say(solved ? "page.review.solved" : "page.review.gave-up", { When: dates.format(ended) }))),
      games.length === 0 && html("p", {}, say("page.review.none")),
      html("small", {}, text),
      html("div", { class: "choices" }, page > 0 && button("plain", () => list(page - 1), say("page.review.newer")), more && button("plain", () => list(page + 1), say("page.review.older"))),
    );
  });

/** @type {(review: Review) => void} */
function showSummary(review) {
  const { title, overview, chart, advice, moments, frames } = review;
  /** @type {(moment?: Moment) => () => void} */
  const replay = (moment) => () => showReplay(review, () => showSummary(review), moment);
  const summary = html(
    "div",
    { class: "screen summary" },
    html("p", { id: "overview" }, overview),
    chart && html("img", { src: `data:image/png;base64,${chart.png}`, alt: chart.alt }),
    ...moments.map((moment) => entry(numbered(review, moment), replay(moment))),
    advice && html("section", {}, html("h3", {}, advice.title), html("p", {}, advice.text), html("div", {}, ...advice.buttons.map((control) => buttonFor("plain", control)))),
    html(
      "div",
      { class: "choices" },
      button("plain", () => open(), say("page.review.others")),
      frames.length > 1 && button(moments.length > 0 ? "plain" : "primary", replay(), say("page.review.replay")),
      moments.length > 0 && button("primary", replay(moments[0]), say("page.sheet.next")),
    ),
  );
  openSheet(title, summary);
  summary.querySelector(".primary")?.setAttribute("aria-describedby", "overview");
}
