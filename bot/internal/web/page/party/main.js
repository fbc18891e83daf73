// A board that several players share: who is here, and what the others have done to it.
/** @import {Party, Table} from "../types.js" */
import { call } from "../api.js";
import { CELLS } from "../cells.js";
import { byID, html, setText } from "../dom.js";
import { closeLesson, openLesson } from "../lesson.js";
import { announce, tellChange } from "../speech.js";
import { notify, onRedraw, redraw, seatOf, state } from "../state.js";
import { recall, remember } from "../storage.js";
import { say, sentences } from "../words.js";
import "./players.js";
import { markLost, mention } from "./presence.js";

const MOST_TOLD = 2;

/** What has been dealt with. @type {Table | undefined} */
let known;
let entries = state.board.entries;
/** @type {string[]} */
let told = recall("overwritten") ?? [];
/** @type {string | undefined} */
let loss;
/** @type {Party["hint"]} */
let hint;

const asker = html("b", { id: "asker" });
byID("lesson-text").prepend(asker);

/** @type {(now: Party, before: Party) => void} */
function tellArrivals(now, before) {
  for (const [n, seat] of now.seats.entries()) {
    if (seat.state !== before.seats[n]?.state) mention(say(`page.party-news.${seat.state}`, { Name: seat.name }));
  }
}

/** @type {(party: Party) => void} */
function tellOverwrites({ overwrites = [] }) {
  const fresh = overwrites.filter(({ id }) => !told.includes(id));
  if (overwrites.length === 0 && state.notice === loss) notify(""); // the friend has taken it back
  if (fresh.length === 0) return;
  remember("overwritten", (told = overwrites.map(({ id }) => id)));
  const more = fresh.length - MOST_TOLD;
  loss = sentences(...fresh.slice(-MOST_TOLD).map(({ text }) => text), more > 0 && say("page.party.more-overwritten", { Count: more }));
  notify(loss);
  markLost(fresh);
}

/** Opens a friend's hint, or more of the one that is open. @type {(table: Table, party: Party) => Promise<void>} */
async function followHint({ id }, party) {
  if (JSON.stringify(party.hint) === JSON.stringify(hint)) return;
  const wanted = (hint = party.hint);
  if (!wanted) return;
  const open = state.reading?.lesson;
  if (open ? open.id === wanted.id && open.way === wanted.way && open.pages.some(({ grade }) => grade >= wanted.grade) : wanted.by === party.me) return;
  const { board } = state;
  const lesson = await call("GET", `games/${id}/hint`).catch(() => (hint = undefined)); // and the next news tries again
  if (lesson && hint === wanted && state.table?.id === id) openLesson(lesson, board, true);
}

onRedraw(() => {
  const { table, board, reading } = state;
  if (table?.party && table !== known) {
    if (known?.party && known.id === table.id && !known.finish) {
      const changed = CELLS.filter((cell) => entries[cell] !== board.entries[cell]);
      if (changed.length > 0 && !table.finish) announce(tellChange("page.changed.", changed));
      if (reading && (table.finish || (known.party.hint?.id === reading.lesson.id && !table.party.hint))) closeLesson();
      tellArrivals(table.party, known.party);
    }
    if (state.unsent === 0) tellOverwrites(table.party);
    followHint(table, table.party);
  }
  [known, entries] = [table, board.entries];
  const by = hint && reading?.lesson.id === hint.id ? seatOf(hint.by) : undefined;
  asker.className = `p${by?.colour}`;
  setText(asker, by ? say(by.player === table?.party?.me ? "page.party.your-hint" : "page.party.asked", { Name: by.name }) : "");
});
redraw();
