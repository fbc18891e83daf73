// Lays a lesson's shapes over the live grid, as far as the player has stepped through them and has not yet followed them.
/** @import {Board, Point, Reading, Shape} from "./types.js" */
import { gridOf } from "./board.js";
import { CELLS, columnOf, digitsOf, layout, rowOf } from "./cells.js";
import { byID } from "./dom.js";
import { shownBoard } from "./grid.js";
import { UNIT, paint } from "./shapes.js";
import { onRedraw, state } from "./state.js";

/** @typedef {Shape & {cell: number, digit: number}} Mark A shape that stands for a candidate. */

/** Each candidate has its place, as on a telephone, and 0 has the centre. @type {(cell: number, digit: number) => Point} */
function spot(cell, digit) {
  const [right, down] = layout.keypad[layout.cornered.includes(cell) ? "tight" : "usual"][digit - 1] ?? [0, 0];
  return [UNIT * (columnOf(cell) + 0.5) + right, UNIT * (rowOf(cell) + 0.5) + down];
}

/** How much a mark shrinks to keep clear of a cell's clues. @type {(cell: number) => number} */
const room = (cell) => layout.keypad[layout.cornered.includes(cell) ? "tightScale" : "usualScale"] / 100;

/** @type {(shape: Shape) => shape is Mark} */
const isMark = (shape) => Boolean(shape.digit);

/** @type {(cell: number, digit: number) => Mark} */
function pencilled(cell, digit) {
  const at = spot(cell, digit);
  return { name: "pencil", form: "label", at, to: at, text: String(digit), ink: "grey", size: 28, scale: room(cell), cell, digit };
}

/** Here a mark shares its cell with the player's own, unless it is alone. @type {(mark: Mark, alone: boolean) => Shape} */
function fitted(mark, alone) {
  const radius = mark.name === "placed" || mark.form === "diamond" ? 19 : 15;
  return mark.name === "pencil" ? mark : { ...mark, at: spot(mark.cell, alone ? 0 : mark.digit), radius, width: 0, size: 26, scale: room(mark.cell) * (alone ? 1.9 : 1) };
}

/** @type {(reading: Reading) => Mark[]} */
function marksOf({ lesson, page, links: stepped, board: asked }) {
  const { pencil, shapes, links = [] } = lesson.pages[page];
  const board = shownBoard();
  const grid = gridOf(board);
  const reached = links.slice(0, stepped).flatMap(({ from, to }) => [from, to].flatMap((node) => node.cells.map((cell) => 10 * cell + node.digit)));

  /** By ten times the cell plus the digit. @type {Map<number, Mark>} */
  const marks = new Map();
  /** The marks of either kind that the player has added since asking, or with the boards swapped, removed. @type {(from: Board, to: Board, cell: number) => number} */
  const added = (from, to, cell) => (state.table?.finish ? 0 : (to.centres[cell] & ~from.centres[cell]) | (to.corners[cell] & ~from.corners[cell]));
  for (const cell of CELLS) {
    const own = board.centres[cell] | board.corners[cell];
    const gone = added(board, asked, cell) & ~own;
    for (const digit of digitsOf(pencil ? (pencil[cell] | added(asked, board, cell)) & ~gone : own)) marks.set(10 * cell + digit, pencilled(cell, digit));
  }
  for (const mark of shapes.filter(isMark)) {
    const key = 10 * mark.cell + mark.digit;
    const followed = mark.name === "removed" && pencil && !marks.has(key);
    const conclusion = mark.name === "removed" || mark.name === "placed";
    if (!followed && (stepped === 0 || stepped === links.length || (reached.includes(key) && !conclusion))) marks.set(key, mark);
  }
  return [...marks.values()].filter(({ cell }) => !grid[cell]);
}

/** @type {(reading: Reading) => Shape[]} */
function shapesOf(reading) {
  const { shapes } = reading.lesson.pages[reading.page];
  const [stepped, marks] = [reading.links, marksOf(reading)];
  const curves = shapes.filter(({ form }) => form === "curve");
  const joined = curves.length > 0 || shapes.some(({ name }) => name === "group");
  // With no pencil marks about, a digit can have its cell to itself.
  const sparse = !joined && marks.every(({ name }) => name !== "pencil") && new Set(marks.map(({ cell }) => cell)).size === marks.length;
  return [
    ...shapes.filter((shape) => !isMark(shape) && shape.form !== "curve"),
    ...(stepped > 0 ? curves.slice(0, stepped).map((curve, n) => ({ ...curve, name: `${curve.name} ${n + 1 === stepped ? "current" : "past"}` })) : curves),
    ...marks.map((mark) => fitted(mark, sparse)),
  ];
}

let drawn = false;

onRedraw(() => {
  const { reading } = state;
  // A page that points at no candidate leaves the player's marks as they keep them.
  byID("board").classList.toggle("overdrawn", Boolean(reading?.lesson.pages[reading.page].shapes.some(isMark)));
  if (reading || drawn) paint(reading ? shapesOf(reading) : [], byID("hint-washes"), byID("overlay"));
  drawn = Boolean(reading);
});
