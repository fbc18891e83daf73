// The words of a hint or of the key steps, and the ways through them. overlay.js draws them.
/** @import {Board, Lesson, Link, Node, Reading} from "./types.js" */
import { nameOf } from "./cells.js";
import { byID, html, set, setText } from "./dom.js";
import { focusCursor } from "./pointer.js";
import { attempt, closeSheet, entry, openSheet } from "./sheet.js";
import { onRedraw, redraw, state } from "./state.js";
import { ask } from "./sync.js";
import { ands, commas, priced, say } from "./words.js";

/** The second half of a double tap must not buy a grade. */
const SETTLE_MILLISECONDS = 400;
let openedAt = 0;
const justOpened = () => performance.now() - openedAt < SETTLE_MILLISECONDS;

/** A lesson with more pages than this has a list of them in place of its title. */
const FEW_PAGES = 8;
const pagePicker = /** @type {HTMLSelectElement} */ (byID("lesson-page"));
pagePicker.onchange = () => {
  if (state.reading) Object.assign(state.reading, { page: Number(pagePicker.value), links: 0 });
  redraw();
};

/** @type {(reading: Reading) => number} */
const topGrade = ({ lesson }) => lesson.pages[lesson.pages.length - 1].grade;

/** The pages that Back and Next go through. A move takes the place of its clue. @type {(reading: Reading) => number[]} */
const pagesOf = (reading) =>
  reading.lesson.pages.flatMap(({ grade, routine }, n) => ((grade === 1 || grade === topGrade(reading)) && (reading.unfolded || !routine) ? [n] : []));

/** @type {(reading: Reading) => void} */
function listPages(reading) {
  pagePicker.replaceChildren(...pagesOf(reading).map((n) => html("option", { value: n }, reading.lesson.pages[n].title)));
}

/** What a lesson clears from the board, and gives back when it closes. */
let setAside = { selection: state.selection, picked: 0 };
/** @type {{game?: string, penalty?: number, reading?: Reading}} */
let closed = {};

/** Opens the hint that was closed last, if it still fits and no more has been bought, and returns whether it did. @type {() => boolean} */
export function reopenLesson() {
  const reading = state.reading ?? (closed.game === state.table?.id && closed.penalty === state.table?.penalty ? closed.reading : undefined);
  const position = (/** @type {Board} */ { entries, centres }) => [entries, centres].join();
  if (!reading || state.table?.party || position(reading.board) !== position(state.board)) return false;
  show(reading);
  return true;
}

/** Opens a lesson on the key move of its highest grade. @type {(lesson: Lesson, board?: Board, unasked?: boolean) => void} */
export const openLesson = (lesson, board = state.board, unasked = false) => show({ lesson, board, page: lesson.opening, unfolded: false, links: 0 }, unasked);

/** A friend's hint leaves the selection and the focus where they are. @type {(reading: Reading, unasked?: boolean) => void} */
function show(reading, unasked) {
  openedAt = performance.now();
  listPages(reading);
  if (!state.reading || state.selection.size > 0) setAside = { selection: state.selection, picked: state.picked };
  state.reading = reading;
  redraw();
  if (unasked) return;
  Object.assign(state, { selection: new Set(), picked: 0, notice: "" });
  queueMicrotask(() => byID("lesson-text").focus());
}

/** @type {() => void} */
export function closeLesson() {
  closed = { game: state.table?.id, penalty: state.table?.penalty, reading: state.reading };
  state.reading = undefined;
  if (state.selection.size === 0 && !state.picked) Object.assign(state, setAside);
  if (byID("lesson").contains(document.activeElement)) focusCursor();
  redraw();
}

/** @type {(id: string, change: (reading: Reading) => unknown) => void} */
function control(id, change) {
  byID(id).onclick = () => {
    if (state.reading && byID(id).getAttribute("aria-disabled") !== "true") change(state.reading);
    redraw();
  };
}

/** @type {(by: number) => (reading: Reading) => unknown} */
const turn = (by) => (reading) => Object.assign(reading, { page: pagesOf(reading)[pagesOf(reading).indexOf(reading.page) + by], links: 0 });

control("lesson-close", closeLesson);
control("lesson-back", turn(-1));
control("lesson-next", turn(1));
control("lesson-all", (reading) => {
  reading.unfolded = !reading.unfolded;
  const firstStep = reading.lesson.pages.findIndex(({ grade }) => grade === topGrade(reading));
  Object.assign(reading, { page: reading.unfolded ? firstStep : reading.lesson.opening, links: 0 });
  listPages(reading);
});
control("link-back", (reading) => reading.links--);
control("link-next", (reading) => (reading.links = (reading.links + 1) % ((reading.lesson.pages[reading.page].links?.length ?? 0) + 1)));
control("lesson-more", (reading) => {
  if (reading.lesson.price && justOpened()) return;
  attempt(say("page.lesson.fetching"), async () => {
    const lesson = await ask("POST", `hints/${reading.lesson.id}`, { grade: topGrade(reading) + 1, way: reading.lesson.way });
    if (state.reading === reading) openLesson(lesson, reading.board);
  });
});

control("lesson-ways", (reading) => {
  const { id, way, another, wayPrice } = reading.lesson;
  const turnTo = (/** @type {number} */ wanted) => () =>
    attempt(say("page.lesson.looking"), async () => {
      const lesson = await ask("POST", `hints/${id}`, { grade: 1, way: wanted });
      closeSheet();
      if (state.reading === reading) openLesson(lesson, reading.board);
    });
  if (justOpened()) return;
  openSheet(
    say("page.lesson.other-ways"),
    another && entry(priced(say("page.lesson.another-way"), wayPrice), turnTo(way + 1), say("page.lesson.another-way-detail")),
    way > 0 && entry(say("page.lesson.first-way"), turnTo(0)),
  );
});

/** Gives the last part of the code that says whether a node holds, and its arguments. @type {(node: Node, holds: boolean) => [string, Record<string, string | number>]} */
function claim({ cells, digit }, holds) {
  return [`${cells.length === 1 ? "cell" : "group"}-${holds ? "is" : "is-not"}`, { Cells: commas(...cells.map(nameOf)), Digit: digit }];
}

/** @type {(node: Node, holds: boolean) => string} */
function premise(node, holds) {
  const [variant, args] = claim(node, holds);
  return say(`page.premise.${variant}`, args);
}

/** Words one link of a chain. Arrows that meet lead to their end only together. @type {(link: Link, links: Link[]) => string} */
function tell(link, links) {
  const { to, kind } = link;
  const makesTrue = kind === "true" || kind === "strong";
  const causes = kind === "true" ? links.filter((other) => other.kind === kind && premise(other.to, true) === premise(to, true)) : [link];
  const [variant, args] = claim(to, makesTrue);
  return say(`page.link.${variant}`, { ...args, Premises: ands(...new Set(causes.map(({ from }) => premise(from, !makesTrue)))) });
}

/** A hint is spent once the digits change, unless it lists mistakes that are still there. @type {(reading: Reading) => boolean} */
function spent({ lesson, board }) {
  const changed = (/** @type {number} */ cell) => board.entries[cell] !== state.board.entries[cell];
  const faults = lesson.pages.flatMap((page) => page.faults);
  return faults.length > 0 ? faults.every(changed) : board.entries.some((_, cell) => changed(cell));
}

onRedraw(() => {
  // On a shared board digits change all the time, and the server says how long a hint stands.
  if (state.reading && !state.table?.party && spent(state.reading)) closeLesson();
  const { reading } = state;
  byID("lesson").hidden = !reading;
  if (!reading) return;
  const { pages, opening, remark, more, price, way, another } = reading.lesson;
  const { title, gist, text, groundwork, links = [] } = pages[reading.page];
  const shown = pagesOf(reading);
  const stepping = reading.links > 0;
  const words = stepping ? tell(links[reading.links - 1], links) : text;
  if (byID("lesson-words").textContent !== words) byID("lesson-text").scrollTop = 0;
  setText(byID("lesson-title"), way > 0 ? say("page.lesson.way-title", { Number: way + 1, Title: title }) : title);
  pagePicker.hidden = shown.length <= FEW_PAGES;
  pagePicker.value = String(reading.page);
  byID("lesson-title").classList.toggle("unseen", !pagePicker.hidden);
  setText(byID("lesson-gist"), stepping ? "" : gist);
  setText(byID("lesson-words"), words);
  setText(byID("lesson-aside"), stepping ? "" : [!reading.unfolded && groundwork, reading.page === opening && remark].filter(Boolean).join("\n"));
  byID("links").hidden = links.length < 2;
  setText(byID("link-place"), say(stepping ? "page.lesson.link-place" : "page.lesson.links", { Number: reading.links, Count: links.length }));
  set(byID("link-back"), "aria-disabled", reading.links === 0);
  byID("lesson-back").hidden = byID("lesson-next").hidden = shown.length === 1;
  set(byID("lesson-back"), "aria-disabled", reading.page === shown[0]);
  set(byID("lesson-next"), "aria-disabled", reading.page === shown.at(-1));
  byID("lesson-all").hidden = !pages.some(({ routine }) => routine);
  set(byID("lesson-all"), "aria-pressed", reading.unfolded);
  byID("lesson-more").hidden = !more;
  // A phone has room for only one of the two.
  byID("lesson-ways").hidden = more || !(another || way > 0);
  setText(byID("lesson-more"), priced(say("page.lesson.more"), price));
});
