// What a player can do to the board, whether by touch, mouse or key.
/** @import {Mode, Move} from "./types.js" */
import { NOTES, PLACE, changedCells, gridOf, targetOf } from "./board.js";
import { CELLS, bit, candidates, digitsOf, readGrid } from "./cells.js";
import { showMove } from "./grid.js";
import { announce, tellChange } from "./speech.js";
import { currentMode, notify, playing, preferences, redraw, seatOf, state, togglePreference } from "./state.js";
import { make } from "./sync.js";
import { say } from "./words.js";

/** @type {(cells: number[], cursor?: number) => void} */
export function select(cells, cursor = cells.at(-1) ?? state.cursor) {
  Object.assign(state, { selection: new Set(cells), cursor });
  if (!preferences.digitFirst) state.picked = 0;
  redraw();
}

/** @type {(cell: number, selected: boolean) => void} */
export function include(cell, selected) {
  const others = [...state.selection].filter((other) => other !== cell);
  select(selected ? [...others, cell] : others, cell);
}

/** Selects the cells with the same digit as this one, or else the same notes. @type {(cell: number) => void} */
export function selectAlike(cell) {
  const { board } = state;
  const layer = [gridOf(board), board.colours, board.centres, board.corners].find((values) => values[cell]);
  if (layer) select(CELLS.filter((other) => layer[other] === layer[cell]), cell);
}

/** @type {(mode: Mode) => void} */
export function setMode(mode) {
  state.mode = mode;
  announce(say(`page.mode.${mode}`));
  redraw();
}

/** @type {() => void} */
export function toggleDigitFirst() {
  togglePreference("digitFirst");
  Object.assign(state, { picked: 0, selectingMany: false, selection: new Set() });
}

/** @type {(moves: Move[]) => void} */
function play(moves) {
  if (!playing() || !make({ kind: "play", moves })) return;
  state.notesHidden = false;
  const cells = [...new Set(moves.map(([, cell]) => cell))];
  showMove(cells);
  announce(tellChange("page.changed.", cells));
}

/** @type {(mode: Mode, cell: number) => boolean} */
const takes = (mode, cell) => mode === "colour" || !(state.board.givens[cell] || (mode !== "digit" && state.board.entries[cell]));

/** @type {(mode: Mode, cell: number, digit: number) => boolean} */
export const holds = (mode, cell, digit) => (mode === "digit" ? state.board.entries[cell] === digit : (state.board[NOTES[mode].layer][cell] & bit(digit)) > 0);

/** Whether the open hint rules a candidate out, in a drawing or in the steps that lead up to a clue. @type {(cell: number, digit: number) => boolean} */
function isStruck(cell, digit) {
  return (state.reading?.lesson.pages ?? []).some(
    (page) =>
      page.shapes.some((shape) => shape.name === "removed" && shape.cell === cell && shape.digit === digit) ||
      (page.groundwork && page.pencil && candidates(readGrid(page.grid), cell) & ~page.pencil[cell] & bit(digit)),
  );
}

/** Removes struck candidates from both kinds of mark. @type {(cells: number[], digit: number) => void} */
function strike(cells, digit) {
  const marked = cells.filter((cell) => holds("centre", cell, digit) || holds("corner", cell, digit));
  if (marked.length === 0) return notify(say("page.lesson.no-mark", { Digit: digit }));
  play(marked.flatMap((cell) => [...noteMoves("centre", "remove", cell, bit(digit)), ...noteMoves("corner", "remove", cell, bit(digit))]));
}

/** @type {(mode: Mode, cells: number[], digit: number, wanted: boolean) => void} */
export function write(mode, cells, digit, wanted) {
  const open = cells.filter((cell) => takes(mode, cell));
  // Nobody means to enter what a hint strikes out, however they come to its key.
  const struck = mode === "colour" ? [] : open.filter((cell) => !state.board.entries[cell] && isStruck(cell, digit));
  if (struck.length > 0 && (mode === "digit" || struck.length === open.length)) return strike(struck, digit);
  // A friend may have got there a moment sooner, and the same digit again must not take theirs out.
  const friend = mode === "digit" && !wanted && seatOf(open.map((cell) => state.board.authors[cell]).find((author) => author && author !== state.board.me));
  if (friend) return notify(say("page.party.already-there", { Name: friend.name }));
  const kind = mode === "digit" ? PLACE : NOTES[mode][wanted ? "add" : "remove"];
  play(open.map((cell) => [kind, cell, wanted || kind !== PLACE ? digit : 0]));
}

/**
 * Puts a digit in the selected cells, or takes it out if they all have it. If none can take it, it lights the digit.
 * @type {(digit: number, mode?: Mode) => void}
 */
export function enter(digit, mode = currentMode()) {
  const cells = [...state.selection].filter((cell) => takes(mode, cell));
  if (cells.length > 0 && playing()) return write(mode, cells, digit, !cells.every((cell) => holds(mode, cell, digit)));
  if (state.selection.size === 0) return pick(digit);
  // The selection stays, and with digit first nothing is picked, so that the next key does what it would have done.
  if (!preferences.digitFirst) state.picked = state.picked === digit ? 0 : digit;
  redraw();
}

/** @type {(digit: number) => void} */
export function pick(digit) {
  state.picked = state.picked === digit ? 0 : digit;
  state.selection = new Set();
  redraw();
}

/** @type {(mode: keyof NOTES, kind: "add" | "remove", cell: number, set: number) => Move[]} */
const noteMoves = (mode, kind, cell, set) => digitsOf(set).map((digit) => [NOTES[mode][kind], cell, digit]);

/** @type {(mode: Mode, cells: number[]) => Move[]} */
const clearing = (mode, cells) =>
  cells.flatMap((cell) => {
    if (mode !== "digit") return noteMoves(mode, "remove", cell, state.board[NOTES[mode].layer][cell]);
    return state.board.entries[cell] ? [[PLACE, cell, 0]] : [];
  });

/** Clears one layer of the selection: the mode's own, or else the topmost that has anything. @type {(mode?: Mode) => void} */
export function erase(mode = currentMode()) {
  /** @type {Mode[]} */
  const layers = [mode, "digit", "centre", "corner", "colour"];
  play(layers.map((layer) => clearing(layer, [...state.selection])).find((moves) => moves.length > 0) ?? []);
}

/** @type {(...modes: Mode[]) => void} */
export function clearAll(...modes) {
  play(modes.flatMap((mode) => clearing(mode, CELLS)));
}

/** @type {() => void} */
export function cornersToCentre() {
  const cells = [...state.selection];
  play([...cells.flatMap((cell) => noteMoves("centre", "add", cell, state.board.corners[cell])), ...clearing("corner", cells)]);
}

/** @type {() => void} */
export function fillMarks() {
  if (playing() && !state.table?.draft && make({ kind: "fill" })) announce(say("page.pad.filled"));
}

/** @type {(kind: "undo" | "redo") => void} */
export function travel(kind) {
  const [before, target] = [state.board, targetOf(state.board, kind)];
  if (playing() && target && make({ kind, target })) announce(tellChange(kind === "undo" ? "page.undone." : "page.redone.", changedCells(before, state.board)));
}
