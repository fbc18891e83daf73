// Folds a board's events as the server does, so that a stroke shows at once. The numbers are those of engine/board.
/** @import {Board, BoardEvent, Move, Table} from "./types.js" */
import { CELLS, PEERS, bit, candidates, layout, readGrid } from "./cells.js";

export const PLACE = 0;
/** The kinds of move that add to, and take from, each layer of notes. */
export const NOTES = /** @type {const} */ ({
  centre: { layer: "centres", add: 1, remove: 3 },
  corner: { layer: "corners", add: 4, remove: 5 },
  colour: { layer: "colours", add: 6, remove: 7 },
});

const [UNMARK, NOTE, UNNOTE, TRUST, DISTRUST, YIELD] = [2, 8, 9, 10, 11, 12];
const LAYERS = /** @type {const} */ (["entries", "centres", "corners", "colours", "noted"]);

/** No grid is larger than the classic one. */
const blank = CELLS.map(() => 0);
/** @type {Board} */
export const EMPTY_BOARD = { givens: blank, entries: blank, centres: blank, corners: blank, colours: blank, filled: false, noted: blank, authors: blank, log: [] };

/** @type {(table: Table) => Board} */
export const boardOf = ({ givens, entries, centres, corners, colours, filled, noted = [], log = [], party }) => ({
  givens: readGrid(givens),
  entries: readGrid(entries),
  centres,
  corners,
  colours,
  filled,
  noted: CELLS.map((cell) => Number(noted.includes(cell))),
  authors: party?.authors ?? blank,
  me: party?.me,
  log,
});

/** The givens and the entries together. @type {(board: Board) => number[]} */
export const gridOf = (board) => board.givens.map((given, cell) => given || board.entries[cell]);

/** @type {(a: Board, b: Board) => number[]} */
export const changedCells = (a, b) => CELLS.filter((cell) => LAYERS.some((layer) => a[layer][cell] !== b[layer][cell]));

/** The cells in which an event gave way to a later move. @type {(event: BoardEvent) => number[]} */
export const yieldedCells = ({ moves = [] }) => moves.flatMap(([kind, cell]) => (kind === YIELD ? [cell] : []));

/** @type {(event: BoardEvent) => boolean} */
const isChange = ({ kind, moves = [] }) => kind === "fill" || (kind === "play" && moves.some(([move]) => move !== YIELD));

/** The IDs of the events that are out of force. @type {(log: BoardEvent[]) => Set<string | undefined>} */
function undoneIn(log) {
  const undone = new Set();
  for (const { kind, target } of log) {
    if (kind === "undo") undone.add(target);
    if (kind === "redo") undone.delete(target);
  }
  return undone;
}

/** Returns the ID of the player's own event that Undo or Redo would name now. A new change leaves nothing to redo. @type {(board: Board, kind: "undo" | "redo") => string | undefined} */
export function targetOf(board, kind) {
  const [log, undone] = [board.log.filter(({ by }) => by === board.me), undoneIn(board.log)];
  if (kind === "undo") return log.findLast((event) => isChange(event) && !undone.has(event.id))?.id;
  return log.findLast((event) => isChange(event) || (event.kind === "undo" && undone.has(event.target)))?.target;
}

/** @type {(board: Board, events: BoardEvent[]) => Board} */
export function after(board, events) {
  const log = board.log.concat(events);
  const afresh = events.some(({ kind }) => kind === "undo" || kind === "redo");
  const next = { ...(afresh ? EMPTY_BOARD : board), givens: board.givens, me: board.me, log };
  for (const layer of [...LAYERS, /** @type {const} */ ("authors")]) next[layer] = next[layer].slice(0, CELLS.length);
  const undone = undoneIn(afresh ? log : []);
  for (const event of afresh ? log : events) if (!undone.has(event.id) && event.kind !== "echo") apply(next, event);
  return next;
}

/** @type {(board: Board, event: BoardEvent) => void} */
function apply(board, event) {
  if (event.kind === "fill") {
    const [grid, spared] = [gridOf(board), yieldedCells(event)];
    board.noted = CELLS.map((cell) => Number(spared.includes(cell) && !(board.filled && !board.noted[cell])));
    board.centres = CELLS.map((cell) => (spared.includes(cell) ? board.centres[cell] : candidates(grid, cell)));
    board.filled = true;
  }
  for (const move of event.moves ?? []) play(board, move, event.by);
  board.filled &&= board.centres.some(Boolean);
}

/** @type {(board: Board, move: Move, by?: number) => void} */
function play(board, [kind, cell, digit], by = 0) {
  if (kind === NOTE || kind === UNNOTE) board.noted[cell] = Number(kind === NOTE);
  if (kind === TRUST || kind === DISTRUST) board.filled = kind === TRUST;
  if (kind === PLACE && !board.givens[cell]) {
    const old = board.entries[cell];
    [board.entries[cell], board.centres[cell], board.corners[cell]] = [digit, 0, 0];
    if (old !== digit) board.authors[cell] = digit && by;
    if (board.filled && old && old !== digit) giveBack(board, old, cell);
    for (const marks of [board.centres, board.corners]) {
      for (const peer of PEERS[cell]) marks[peer] &= ~bit(digit);
    }
  }
  for (const { layer, add, remove } of Object.values(NOTES)) {
    if (layer !== "colours" && (board.givens[cell] || board.entries[cell])) continue;
    if (kind === add && layer === "centres" && !board.centres[cell]) board.noted[cell] = 1;
    if (kind === add) board[layer][cell] |= bit(digit);
    if (kind === remove || (kind === UNMARK && layer !== "colours")) board[layer][cell] &= ~bit(digit);
  }
}

/** Returns to the marks what a digit that has left a cell had ruled out, if those stand for every candidate. @type {(board: Board, digit: number, from: number) => void} */
function giveBack(board, digit, from) {
  const { centres, noted } = board;
  const grid = gridOf(board);
  const before = grid.with(from, digit);
  for (const cell of layout.rules ? CELLS.filter((other) => other !== from) : PEERS[from]) {
    const possible = candidates(grid, cell);
    const regained = possible & ~candidates(before, cell);
    if (!noted[cell] && (centres[cell] || possible === regained)) centres[cell] |= regained;
  }
}
