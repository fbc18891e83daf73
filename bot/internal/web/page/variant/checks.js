// Which clues a digit breaks. The server folds Fill marks by the plain checker of engine/variant, so this must agree with that.
/** @import {Clue, Ruleset} from "../types.js" */
import { bit, layout } from "../cells.js";

/** Whether the digit that a grid has in a cell is at fault. @typedef {(grid: number[], cell: number) => boolean} Test */
/** @typedef {[cells: number[], fails: Test]} Check */

/** The least and the most that some cells add up to. @type {(grid: number[], cells: number[], base?: number) => number[]} */
const reach = (grid, cells, base = 1) => [1, layout.size].map((blank) => cells.reduce((sum, cell) => sum * base + (grid[cell] || blank), 0));

/** @type {(one: number[], other: number[]) => boolean} */
const apart = ([least, most], [low, high]) => least > high || most < low;

/** @type {(cells: number[], total: number) => Check} */
const summing = (cells, total) => [cells, (grid) => apart(reach(grid, cells), [total, total])];

/** @type {(a: number, b: number, holds: (first: number, second: number) => unknown) => Check} */
const relating = (a, b, holds) => [[a, b], (grid) => grid[a] > 0 && grid[b] > 0 && !holds(grid[a], grid[b])];

/** @type {(only: number, fits: (digit: number) => unknown) => Check} */
const limiting = (only, fits) => [[only], (grid) => !fits(grid[only])];

/** What groups, pairs and limits do not say. @type {Record<string, (clue: Required<Pick<Clue, "cells" | "lines" | "values">>) => Check[]>} */
const FURTHER = {
  killer: ({ cells, values }) => values.map((total) => summing(cells, total)),
  "little-killer": ({ lines, values }) => [summing(lines[0], values[0])],
  arrow: ({ cells, lines }) => lines.map((line) => [[...cells, ...line], (grid) => apart(reach(grid, line.slice(1)), reach(grid, cells, 10))]),
  thermo: ({ lines: [line] }) =>
    line.flatMap((a, n) => [
      limiting(a, (digit) => digit > n && digit + line.length - 1 - n <= layout.size),
      ...line.slice(n + 1).map((b, skipped) => relating(a, b, (low, high) => high - low > skipped)),
    ]),
  renban: ({ lines: [line] }) => line.flatMap((a) => line.map((b) => relating(a, b, (low, high) => high - low < new Set(line).size))),
  "region-sum": ({ lines }) => lines.flatMap((one, n) => lines.slice(n + 1).map((other) => /** @type {Check} */ ([[...one, ...other], (grid) => apart(reach(grid, one), reach(grid, other))]))),
  between: ({ lines: [line] }) =>
    line.slice(1, -1).map((inner) => {
      const cells = [line[0], inner, line[line.length - 1]];
      return [cells, (grid) => {
        const [a, digit, b] = cells.map((cell) => grid[cell]);
        return digit > 0 && (digit === a || digit === b || (a > 0 && b > 0 && (digit - a) * (digit - b) > 0));
      }];
    }),
  quadruple: ({ cells, values }) => [
    [cells, (grid) => {
      const digits = cells.map((cell) => grid[cell]);
      const times = (/** @type {number[]} */ list, /** @type {number} */ digit) => list.filter((other) => other === digit).length;
      return [...new Set(values)].reduce((missing, digit) => missing + Math.max(0, times(values, digit) - times(digits, digit)), 0) > times(digits, 0);
    }],
  ],
  sandwich: ({ lines: [line], values: [total] }) => [
    [line, (grid, cell) => {
      const [from, to] = [1, layout.size].map((crust) => line.findIndex((other) => grid[other] === crust)).sort((a, b) => a - b);
      return from >= 0 && line.slice(from, to + 1).includes(cell) && apart(reach(grid, line.slice(from + 1, to)), [total, total]);
    }],
  ],
};

/** @type {(clue: Clue) => Check[]} */
const checksOf = ({ kind, cells = [], lines = [], values = [], groups = [], pairs = [], partners = [], limits = {} }) => [
  ...groups.map((group) => /** @type {Check} */ ([group, (grid, cell) => group.some((other) => other !== cell && grid[other] === grid[cell])])),
  ...pairs.flatMap(([a, b]) => [
    relating(a, b, (first, second) => partners[first] & bit(second)),
    limiting(a, (first) => partners[first]),
    limiting(b, (second) => partners.some((digits) => digits & bit(second))),
  ]),
  ...Object.entries(limits).map(([only, digits]) => limiting(Number(only), (digit) => digits & bit(digit))),
  ...(FURTHER[kind]?.({ cells, lines, values }) ?? []),
];

/** Each cell's tests. @type {WeakMap<Ruleset, {name: string, fails: Test}[][]>} */
const tests = new WeakMap();

/** Names the clues that the digit in a cell breaks. @type {(rules: Ruleset, grid: number[], cell: number) => string[]} */
export function broken(rules, grid, cell) {
  let byCell = tests.get(rules);
  if (!byCell) {
    tests.set(rules, (byCell = rules.spoken.map(() => [])));
    for (const clue of rules.clues) {
      for (const [cells, fails] of checksOf(clue)) for (const member of cells) byCell[member].push({ name: clue.name, fails });
    }
  }
  return [...new Set(byCell[cell].filter(({ fails }) => fails(grid, cell)).map(({ name }) => name))];
}
