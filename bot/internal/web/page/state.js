// All that the page shows is drawn from this one state.
/** @import {Mode, Reading, Seat, Table} from "./types.js" */
import { EMPTY_BOARD } from "./board.js";
import { load, save } from "./storage.js";

export const state = {
  /** @type {Table | undefined} */
  table: undefined,
  /** The table's board, with the strokes that it has yet to confirm. */
  board: EMPTY_BOARD,
  /** When the game's clock started, by this device's. */
  started: 0,
  /** It is "refused" while the bot answers, but takes nothing. @type {"online" | "offline" | "refused" | "dead"} */
  connection: "online",
  /** Why the latest exchange failed. */
  trouble: "",
  /** Whether the page has to poll for what is done elsewhere. */
  lagging: false,
  unsent: 0,
  notice: "",

  /** @type {Set<number>} */
  selection: new Set(),
  cursor: 40,
  /** @type {Mode} */
  mode: "digit",
  /** The mode of the modifier keys that are down. @type {Mode | undefined} */
  heldMode: undefined,
  /** The digit picked on the keypad: it is lit, and with digit first it is what a tap enters. */
  picked: 0,
  selectingMany: false,
  notesHidden: false,

  /** The entries that the latest check found wrong, or the givens at fault in a draft. */
  wrong: EMPTY_BOARD.entries,
  /** @type {Reading | undefined} */
  reading: undefined,
};

const defaults = { digitFirst: false, clock: true, sameDigits: true, peers: true, clashes: true, counts: true, fixedMarks: false, numpad: false };
/** @typedef {keyof typeof defaults} Preference */

/** @type {typeof defaults} */
export const preferences = { ...defaults, ...load("preferences") };

/** @type {(name: Preference) => void} */
export function togglePreference(name) {
  preferences[name] = !preferences[name];
  save("preferences", { ...load("preferences"), [name]: preferences[name] });
  redraw();
}

/** @type {() => boolean} */
export const playing = () => state.table !== undefined && !state.table.finish && !state.table.watching && state.connection !== "dead";

/** Finds a player of a shared board. @type {(player?: number) => Seat | undefined} */
export const seatOf = (player) => (player ? state.table?.party?.seats.find((seat) => seat.player === player) : undefined);

/** A draft takes only digits. @type {() => Mode} */
export const currentMode = () => (state.table?.draft ? "digit" : (state.heldMode ?? state.mode));

/** @type {(() => void)[]} */
const painters = [];
let due = false;
/** @type {(() => void) | undefined} */
let firstPainter;

/** @type {(painter: () => void) => void} */
export function onRedraw(painter) {
  painters.push(painter);
}

/** Draws once, when the event at hand has been handled, and so before the next frame. @type {() => void} */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    const first = firstPainter;
    [due, firstPainter] = [false, undefined];
    if (first) requestAnimationFrame(() => setTimeout(redraw));
    for (const paint of first ? [first] : painters) paint();
  });
}

/** Gives the next frame to one painter, so that a slow phone shows its work sooner. The rest follow a frame later. @type {(painter: () => void) => void} */
export function redrawFirst(painter) {
  firstPainter = painter;
  redraw();
}

/** Shows a line under the grid until the next move. @type {(text: string) => void} */
export function notify(text) {
  state.notice = text;
  redraw();
}
