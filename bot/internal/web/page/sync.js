// Keeps the board in step with the server. It makes one request at a time, so an older answer never lands on a newer.
/** @import {BoardEvent, Table} from "./types.js" */
import { FORBIDDEN, GONE, NO_SESSION, Refusal, TOO_LARGE, UNREACHED, UNREADABLE, call, identity } from "./api.js";
import { EMPTY_BOARD, after, boardOf, changedCells, yieldedCells } from "./board.js";
import { nameOf, useLayout } from "./cells.js";
import * as outbox from "./outbox.js";
import { notify, preferences, redraw, state } from "./state.js";
import { recall, remember } from "./storage.js";
import { ands, commas, say, sentences } from "./words.js";

const PATIENCE_MILLISECONDS = 6000;
const [FIRST_RETRY_MILLISECONDS, LONGEST_RETRY_MILLISECONDS] = [250, 4000];

/** Hears "lost" with a Refusal when the session or the game is no more, and "present" with who else is at a shared board. */
export const events = new EventTarget();

let gameID = "";
let stale = false;
let failures = 0;
let retry = 0;
/** @type {Promise<void> | undefined} */
let running;
/** The confirmed strokes, by game, until the player has been told of any that yielded. @type {Map<string, BoardEvent[]>} */
const yielded = new Map();

/** Tells apart two players of one board who share a browser. @type {() => string} */
const holder = () => identity.key.slice(-4);

/** Turns to a game, and shows it at once if it is at hand. @type {(id: string, table?: Table) => Promise<void>} */
export function turnTo(id, table) {
  gameID = id;
  remember("game", id);
  Object.assign(state, { table: undefined, board: EMPTY_BOARD, selection: new Set(), picked: 0, wrong: EMPTY_BOARD.entries, reading: undefined, notice: "" });
  const [kept, checked] = [recall("table"), recall("checked")];
  if (checked?.game === id) state.wrong = checked.wrong;
  if (table?.draft && !preferences.digitFirst) Object.assign(state, { cursor: 0, selection: new Set([0]) });
  if (table) adopt(completed(table));
  else if (kept?.table.id === id && kept.table.log && (!kept.table.party || kept.holder === holder())) adopt({ ...kept.table, remarks: "" }, kept.started);
  redraw();
  return refresh();
}

/** Joins the events that have just come to those that were known. @type {(table: Table, known?: Table) => Table} */
const completed = ({ from = 0, events: added = [], ...table }, known) => ({ ...table, layout: table.sameLayout ? known?.layout : table.layout, log: (known?.log ?? []).slice(0, from).concat(added), skew: table.now && table.now - Date.now() });

/** @type {(table: Table, started?: number) => void} */
function adopt(table, started = Date.now() - 1000 * table.clock) {
  yielded.set(table.id, [...(yielded.get(table.id) ?? []), ...outbox.confirm(table)]);
  if (table.id !== gameID) return;
  useLayout(table.layout);
  const unsent = outbox.waiting(table.player).flatMap((queue) => (queue.game === table.id ? queue.strokes : []));
  // The network's jitter must not make the clock stutter.
  if (Math.abs(started - state.started) > 1000) state.started = started;
  Object.assign(state, { table, board: after(boardOf(table), unsent), unsent: unsent.length, notice: table.remarks || state.notice });
  if (unsent.length === 0) tellYielded(table);
  remember("table", { table, started: state.started, holder: holder() });
  redraw();
}

/** Works the board out again, as when more is known of its rules. @type {() => void} */
export function refold() {
  if (state.table) adopt({ ...state.table, remarks: "" }, state.started);
}

/** @type {(table: Table) => void} */
function tellYielded({ id, remarks }) {
  const strokes = yielded.get(id) ?? [];
  const standing = strokes.filter((stroke) => strokes.findLast((later) => later.target === stroke.id)?.kind !== "undo");
  const cells = [...new Set(standing.flatMap(yieldedCells))];
  yielded.delete(id);
  const list = ands(commas(...cells.slice(0, -1).map(nameOf)), ...cells.slice(-1).map(nameOf));
  if (cells.length > 0) notify(sentences(remarks, say("page.yielded", { Count: cells.length, Cells: list })));
}

/** Shows a stroke and sends it, unless it would do nothing. It returns whether it did. @type {(stroke: Omit<BoardEvent, "id">) => boolean} */
export function make(stroke) {
  if (!state.table) return false;
  const event = { ...stroke, id: outbox.nextID(state.table), by: state.board.me };
  const board = after(state.board, [event]);
  if (!event.target && board.filled === state.board.filled && changedCells(board, state.board).length === 0) return false;
  outbox.add(state.table, event);
  Object.assign(state, { board, unsent: state.unsent + 1, notice: "" });
  redraw();
  // After the frame, so that the network takes none of its time.
  if (state.connection === "online") setTimeout(run, 20);
  return true;
}

/** Takes news of a change. A friend's move comes with it, and is shown unless it may be out of turn. @type {(table?: Table) => void} */
export function hear(table) {
  const { from = 0, events: added = [] } = table ?? {};
  const length = state.table?.log?.length ?? -1;
  if (table?.id === gameID && !running && from <= length && from + added.length > length) adopt(completed(table, state.table));
  else refresh();
}

/** Sends what is waiting and fetches the game. It resolves when that is done or has failed. @type {() => Promise<void>} */
export function refresh() {
  stale = true;
  return run();
}

/** @type {() => Promise<void>} */
function run() {
  clearTimeout(retry);
  return (running ??= exchange()
    .catch(fail)
    .finally(() => {
      running = undefined;
      if (stale && gameID && state.connection === "online") run();
      redraw();
    }));
}

/** @type {() => Promise<void>} */
async function exchange() {
  while (state.connection !== "dead") {
    const [queue] = outbox.waiting(state.table?.player);
    const game = queue?.game ?? gameID;
    if (!queue && !(stale && gameID)) return;
    if (game === gameID) stale = false;
    const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
    const known = state.table?.id === game ? state.table : undefined;
    const cursor = known?.cursor ?? "";
    try {
      const asking = queue ? call("POST", `games/${game}/strokes`, { ...outbox.batchOf(queue), cursor }, signal) : call("GET", `games/${game}?cursor=${cursor}`, undefined, signal);
      adopt(completed(await asking, known));
    } catch (error) {
      stale = true;
      if (!(error instanceof Refusal && [FORBIDDEN, GONE, UNREADABLE, TOO_LARGE].includes(error.status))) throw error;
      // An onlooker's strokes wait for a link that can send them.
      if (error.status === FORBIDDEN) state.table = undefined;
      else outbox.discard(({ writer }) => writer === queue?.writer);
      if (queue) notify(error.message);
      else if (game === gameID) lose(error);
    }
    failures = 0;
    if (state.connection === "offline" || state.connection === "refused") state.connection = "online";
  }
}

/** @type {(error: Refusal) => void} */
function fail(error) {
  if (error.status === NO_SESSION) return lose(error);
  if (state.connection !== "dead") Object.assign(state, { connection: error.status ? "refused" : "offline", trouble: error.message });
  retry = setTimeout(run, Math.min(LONGEST_RETRY_MILLISECONDS, FIRST_RETRY_MILLISECONDS * 2 ** failures++) * (0.5 + Math.random()));
}

/** Drops the game, and for a dead link the key too. Unsent strokes wait for the next link. @type {(why: Refusal) => void} */
export function lose(why) {
  gameID = "";
  Object.assign(state, { table: undefined, board: EMPTY_BOARD, reading: undefined });
  for (const name of ["table", "game", "checked", "hinted", "overwritten"]) remember(name, undefined);
  if (why.status === NO_SESSION) {
    state.connection = "dead";
    remember("key", undefined);
  }
  redraw();
  events.dispatchEvent(new CustomEvent("lost", { detail: why }));
}

/**
 * Makes a request once the server has the board as it is shown, and then fetches what that changed.
 * @type {typeof call}
 */
export async function ask(method, path, body) {
  await run();
  if (state.unsent > 0 && state.table) {
    throw new Refusal(UNREACHED, { message: state.connection === "refused" ? state.trouble : say("page.trouble.needs-connection") });
  }
  try {
    return await call(method, path, body);
  } finally {
    if (method !== "GET") refresh();
  }
}
