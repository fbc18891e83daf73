// The arithmetic that a player would do on paper. It looks only at the clues and the digits on the board.
/** @import {Clue} from "../types.js" */
import { bit, digitsOf, layout } from "../cells.js";
import { say } from "../words.js";

/** @type {(numbers: number[]) => number} */
const total = (numbers) => numbers.reduce((sum, n) => sum + n, 0);

/** @type {(clues: Clue[]) => {cells: number[], sum: number}[]} */
const cagesIn = (clues) => clues.flatMap(({ kind, cells = [], values = [] }) => (kind === "killer" ? values.map((sum) => ({ cells, sum })) : []));

/** A cage that is selected whole counts for its sum, and any other cell for its digit. @type {(clues: Clue[], grid: number[], selection: number[]) => string} */
export function sumOf(clues, grid, selection) {
  let [loose, Sum] = [selection, 0];
  for (const { cells, sum } of cagesIn(clues).sort((a, b) => b.cells.length - a.cells.length)) {
    if (cells.every((cell) => loose.includes(cell))) [loose, Sum] = [loose.filter((cell) => !cells.includes(cell)), Sum + sum];
  }
  Sum += total(loose.map((cell) => grid[cell]));
  const Count = loose.filter((cell) => !grid[cell]).length;
  if (selection.length < 2 || Sum === 0) return "";
  return Count > 0 ? say("page.clues.part-sum", { Sum, Count }) : say("page.clues.sum", { Sum });
}

/** The ways to fill each cage that holds all of a selection, with the digits that it has. @type {(clues: Clue[], grid: number[], selection: number[]) => string[]} */
export const combinationsOf = (clues, grid, selection) =>
  cagesIn(clues)
    .filter(({ cells }) => selection.length > 0 && selection.every((cell) => cells.includes(cell)))
    .map(({ cells, sum: Sum }) => {
      const placed = cells.reduce((set, cell) => set | bit(grid[cell]), 0);
      const sets = Array.from({ length: 1 << layout.size }, (_, set) => ((set & placed) === placed ? digitsOf(set) : []))
        .filter((digits) => digits.length === cells.length && total(digits) === Sum)
        .map((digits) => digits.join(""));
      return sets.length > 0 ? say("page.clues.combinations", { Sum, Count: cells.length, Sets: sets.sort().join(" ") }) : say("page.clues.no-combination", { Sum });
    });
