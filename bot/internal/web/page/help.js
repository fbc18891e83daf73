// Hint, Check and giving up. What costs time says so first.
import { CELLS, layout, nameOf, readGrid } from "./cells.js";
import { byID, html } from "./dom.js";
import { openLesson, reopenLesson } from "./lesson.js";
import { attempt, confirmFirst, openSheet } from "./sheet.js";
import { notify, playing, state } from "./state.js";
import { recall, remember } from "./storage.js";
import { ask } from "./sync.js";
import { commas, priced, say, sentences, span } from "./words.js";

/** @type {(title: string, why: string) => void} */
const explain = (title, why) => openSheet(title, html("p", {}, why));

/** Goes on with what help would add now, in seconds. @type {(then: (prices: {hint: number, check: number}) => unknown) => Promise<void>} */
async function withPrices(then) {
  let prices = state.table?.price ? undefined : { hint: 0, check: 0 };
  if (!prices) await attempt(say("page.help.asking-price"), async () => (prices = await ask("GET", `games/${state.table?.id}/prices`)));
  if (prices) then(prices);
}

/** @type {(seconds: number, title: string, what: string, label: string, act: () => unknown) => void} */
function confirmPrice(seconds, title, what, label, act) {
  const terms = say("page.help.terms", { Price: span(seconds), Unit: span(state.table?.price ?? 0) });
  confirmFirst(title, sentences(what, terms), priced(label, seconds), act);
}

/** @type {() => Promise<void>} */
const takeHint = () =>
  attempt(say("page.help.looking"), async () => {
    const { table, board } = state;
    const lesson = await ask("POST", `games/${table?.id}/hint`);
    remember("hinted", { game: table?.id, entries: board.entries, centres: board.centres });
    if (state.table?.id === table?.id) openLesson(lesson, board);
  });

/** Whether a digit has been entered, or a candidate struck, since the last hint that this browser knows of. @type {() => boolean} */
function changedSinceHint() {
  const hinted = recall("hinted");
  const before = hinted?.game === state.table?.id ? hinted : undefined;
  const { entries, centres, filled } = state.board;
  return CELLS.some((cell) => (entries[cell] ? before?.entries[cell] !== entries[cell] : filled && before?.centres?.[cell] !== centres[cell]));
}

/** @type {() => void} */
export function askHint() {
  if (!playing() || state.table?.draft || reopenLesson()) return;
  if (layout.rules?.guest) return explain(say("page.help.hint"), layout.rules.guest.noHint);
  withPrices((prices) => {
    if (prices.hint) return confirmPrice(prices.hint, say("page.help.hint-title"), say("page.help.hint-effect"), say("page.help.hint"), takeHint);
    if (!state.table?.price || !changedSinceHint()) return takeHint();
    const terms = say("page.help.again-terms", { Unit: span(state.table.price) });
    return confirmFirst(say("page.help.again-title"), terms, say("page.help.again-yes"), takeHint);
  });
}

const MOST_NAMED = 5;

/** @type {() => Promise<void>} */
const takeCheck = () =>
  attempt(say("page.help.checking"), async () => {
    state.wrong = readGrid((await ask("POST", `games/${state.table?.id}/check`)).wrong);
    remember("checked", { game: state.table?.id, wrong: state.wrong });
    const wrong = CELLS.filter((cell) => state.wrong[cell]);
    const named = { Count: wrong.length, Cells: commas(...wrong.slice(0, MOST_NAMED).map(nameOf)) };
    notify(say(wrong.length > MOST_NAMED ? "page.help.wrong-and-more" : wrong.length > 0 ? "page.help.wrong" : "page.help.all-right", named));
  });

/** @type {() => void} */
function check() {
  if (layout.rules?.guest?.noCheck) return explain(say("page.help.check"), layout.rules.guest.noCheck);
  if (!state.board.entries.some(Boolean)) return notify(say("page.help.nothing-to-check"));
  withPrices((prices) => (prices.check ? confirmPrice(prices.check, say("page.help.check-title"), say("page.help.check-effect"), say("page.help.check"), takeCheck) : takeCheck()));
}

/** @type {() => void} */
export function giveUp() {
  const warning = sentences(say(state.table?.party ? "page.party.give-up-warning" : "page.help.give-up-warning"), state.table?.duel ? say("page.duel.concedes") : state.table?.price && say("page.help.no-second-try"));
  confirmFirst(say("page.help.give-up-title"), warning, say("page.help.give-up-yes"), () => attempt(say("page.help.giving-up"), () => ask("POST", `games/${state.table?.id}/giveup`)), true);
}

byID("hint").onclick = askHint;
byID("check").onclick = check;
