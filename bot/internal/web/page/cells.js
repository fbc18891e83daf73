// What anyone can see in a grid. Its size and regions are those of the game at hand, so keep no copy of them.
/** @import {Layout, Ruleset} from "./types.js" */
import { byID } from "./dom.js";

/** @type {Layout} */
const CLASSIC = JSON.parse(String(byID("board").dataset.layout));

export let layout = CLASSIC;
/** @type {number[]} */
export let CELLS;
/** @type {number[]} */
export let DIGITS;
/** @type {number[][]} */
export let PEERS;

/** @type {(cell: number) => number} */
export const rowOf = (cell) => Math.floor(cell / layout.size);
/** @type {(cell: number) => number} */
export const columnOf = (cell) => cell % layout.size;
/** @type {(row: number, column: number) => number} */
export const cellIn = (row, column) => row * layout.size + column;
/** @type {(cell: number) => string} */
export const nameOf = (cell) => `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;

/** @type {() => void} */
function measure() {
  CELLS = Array.from({ length: layout.size ** 2 }, (_, cell) => cell);
  DIGITS = Array.from({ length: layout.size }, (_, n) => n + 1);
  // A variant lists its rows and columns too, since a guest may allow repeats in them.
  const groups = layout.rules?.clues.flatMap((clue) => clue.groups ?? []) ?? layout.regions;
  PEERS = CELLS.map((cell) => {
    const sharing = new Set(groups.filter((cells) => cells.includes(cell)).flat());
    return CELLS.filter((other) => other !== cell && (sharing.has(other) || (!layout.rules && (rowOf(other) === rowOf(cell) || columnOf(other) === columnOf(cell)))));
  });
}
measure();

/** Takes on a game's layout. `layout` is another object only if it differs. @type {(wanted?: Layout) => void} */
export function useLayout(wanted = CLASSIC) {
  if (wanted === layout || JSON.stringify(wanted) === JSON.stringify(layout)) return;
  layout = wanted;
  measure();
}

/** The set of one digit, or the empty set for 0. @type {(digit: number) => number} */
export const bit = (digit) => (1 << digit) >> 1;
/** @type {(set: number) => number[]} */
export const digitsOf = (set) => DIGITS.filter((digit) => set & bit(digit));

/** @type {(line: string) => number[]} */
export const readGrid = (line) => [...line].map((symbol) => Number(symbol) || 0);

/** It comes with the part for variants. @type {(rules: Ruleset, grid: number[], cell: number) => string[]} */
let judge = () => [];

/** @type {(loaded: typeof judge) => void} */
export function useJudge(loaded) {
  judge = loaded;
}

/** Names the clues of a variant that a cell's digit breaks. @type {(grid: number[], cell: number) => string[]} */
export const brokenBy = (grid, cell) => (layout.rules && grid[cell] ? judge(layout.rules, grid, cell) : []);

/** @type {(grid: number[], cell: number) => boolean} */
export const clashes = (grid, cell) => grid[cell] > 0 && (PEERS[cell].some((peer) => grid[peer] === grid[cell]) || brokenBy(grid, cell).length > 0);

/** @type {(grid: number[], cell: number) => number} */
export function candidates(grid, cell) {
  let open = grid[cell] ? 0 : PEERS[cell].reduce((set, peer) => set & ~bit(grid[peer]), (1 << layout.size) - 1);
  if (layout.rules) for (const digit of digitsOf(open)) if (brokenBy(grid.with(cell, digit), cell).length > 0) open &= ~bit(digit);
  return open;
}
