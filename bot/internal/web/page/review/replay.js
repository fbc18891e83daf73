// Replays a solve with a slider, on which each moment of its review is a stop of its own.
/** @import {Frame, Moment, Review} from "./main.js" */
import { draw } from "../course/main.js";
import { button, html, set, setText, svg } from "../dom.js";
import { openGame } from "../games.js";
import { clockFace } from "../header.js";
import { openSheet } from "../sheet.js";
import { facts, say } from "../words.js";
import { drawFrame } from "./frames.js";

const [DIGIT_MILLISECONDS, NOTE_MILLISECONDS] = [550, 160];
/** The least distance between two pins, in hundredths of the slider. */
const PIN_ROOM = 11;
const ICONS = { play: "M8 5v14l11-7z", pause: "M8 5v14M16 5v14", back: "m15 6-6 6 6 6", on: "m9 6 6 6-6 6" };

/** @type {(stop: Frame | Moment) => stop is Moment} */
const isMoment = (stop) => "diagram" in stop;

/** A moment has the same number here as on the chart. @type {(review: Review, moment: Moment) => string} */
export const numbered = ({ moments }, moment) => say("page.review.numbered", { Number: moments.indexOf(moment) + 1, Title: moment.title });

/** @type {(icon: string, label: string, press: () => unknown) => HTMLElement} */
function tool(icon, label, press) {
  const made = button("tool", press, svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: icon })));
  set(made, "aria-label", label);
  return made;
}

/** Moves rising places from 0 to 100 apart, until a finger can tell them apart. @type {(places: number[]) => number[]} */
function spread(places) {
  let previous = -PIN_ROOM;
  return places.map((place, n) => (previous = Math.min(Math.max(place, previous + PIN_ROOM), 100 - PIN_ROOM * (places.length - 1 - n))));
}

/** Opens at a moment, or else at the start. @type {(review: Review, leave: () => void, first?: Moment) => void} */
export function showReplay(review, leave, first) {
  const { moments, frames } = review;
  // A moment comes after the frame that it is drawn on, and before the move that it is about.
  const stops = [...frames, ...moments].sort((a, b) => a.events - b.events || (isMoment(a) && isMoment(b) ? (a.seconds ?? 0) - (b.seconds ?? 0) : 0));
  const last = stops.length - 1;
  let [place, timer] = [0, 0];
  /** The moment that Next goes on from. */
  let latest = -1;

  const slider = /** @type {HTMLInputElement} */ (html("input", { type: "range", min: 0, max: last, "aria-label": say("page.review.slider") }));
  slider.oninput = () => go(slider.valueAsNumber);
  const pinned = stops.filter(isMoment);
  const places = pinned.map((moment) => (100 * stops.indexOf(moment)) / last);
  const apart = spread(places);
  const pins = pinned.map((moment, n) => {
    const pin = button("pin", () => go(stops.indexOf(moment)), String(moments.indexOf(moment) + 1));
    set(pin, "aria-label", numbered(review, moment));
    pin.style.left = `${apart[n]}%`;
    return pin;
  });
  const stems = svg("svg", { "aria-hidden": "true" }, ...places.map((at, n) => svg("line", { x1: `${apart[n]}%`, y1: 20, x2: `${at}%`, y2: 42 })));
  const toggle = tool(ICONS.play, "", () => (timer ? go(place) : advance(place < last ? place + 1 : 0)));
  const [stage, clock, said] = [html("div", { id: "stage" }), html("span"), html("p", { id: "said", tabindex: 0, "aria-live": "polite" })];
  const playOn = button("plain", () => (go(place), openGame("play-on", `${review.id}/${stops[place].events}`)), say("page.review.play-on"));
  const next = button("primary", () => (latest + 1 < moments.length ? go(stops.indexOf(moments[latest + 1])) : leave()), say("page.sheet.next"));
  const steps = [tool(ICONS.back, say("page.review.previous-step"), () => go(place - 1)), toggle, tool(ICONS.on, say("page.review.next-step"), () => go(place + 1))];
  const replay = html(
    "div",
    { class: "screen replay" },
    stage,
    html("div", { id: "timeline" }, pins.length > 0 && html("div", { id: "pins" }, stems, ...pins), slider),
    html("div", { id: "transport" }, ...steps, clock),
    said,
    html("div", { class: "choices" }, button("plain", leave, say("page.review.summary")), playOn, moments.length > 0 && next),
  );

  /** Plays on until there is a moment to read. @type {(to: number) => void} */
  function advance(to) {
    if (!replay.closest("dialog[open]")) return;
    const stop = stops[to];
    go(to, isMoment(stop) || to === last ? 0 : stop.changes?.some(([, digit]) => digit) ? DIGIT_MILLISECONDS : NOTE_MILLISECONDS);
  }

  /** Shows a stop, and with a wait goes on to the next after it. @type {(to: number, wait?: number) => void} */
  function go(to, wait = 0) {
    clearTimeout(timer);
    timer = wait && setTimeout(advance, wait, to + 1);
    slider.valueAsNumber = place = Math.max(0, Math.min(to, last));
    const stop = stops[place];
    const moment = isMoment(stop) ? stop : undefined;
    const title = moment && numbered(review, moment);
    // A stall is dated from its start, which may be before the latest notes.
    const time = stop.seconds !== undefined && clockFace(Math.max(stop.seconds, stops[place - 1]?.seconds ?? 0));
    const when = facts(time, say("page.review.step", { Number: place, Count: last }));
    if (moment) latest = moments.indexOf(moment);
    stage.replaceChildren(moment ? draw(moment.diagram) : drawFrame(review, stop));
    setText(clock, when);
    // The slider speaks for itself, and a replay that runs is too quick to be read out.
    set(said, "aria-live", timer || (!moment && document.activeElement === slider) ? "off" : "polite");
    said.replaceChildren(html("span", {}, title && html("b", {}, title), stop.text, moment?.caption && html("small", {}, moment.caption)));
    said.scrollTop = 0;
    set(slider, "aria-valuetext", facts(when, title ?? stop.text));
    pins.forEach((pin, n) => set(pin, "aria-current", pinned[n] === stop));
    set(toggle, "aria-label", say(timer ? "page.review.pause" : "page.review.play"));
    set(/** @type {Element} */ (toggle.querySelector("path")), "d", timer ? ICONS.pause : ICONS.play);
    playOn.toggleAttribute("disabled", !stop.playable);
  }

  go(first ? stops.indexOf(first) : 0);
  openSheet(review.title, replay);
  if (first) set(next, "aria-describedby", said.id);
  else slider.focus();
}
