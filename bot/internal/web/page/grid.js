// Draws the puzzle and its cells, and touches only the cells that have changed.
/** @import {Board, Layout} from "./types.js" */
import { EMPTY_BOARD, gridOf } from "./board.js";
import { CELLS, PEERS, brokenBy, cellIn, clashes, columnOf, digitsOf, layout, readGrid, rowOf } from "./cells.js";
import { byID, html, set } from "./dom.js";
import { UNIT, paint } from "./shapes.js";
import { describe } from "./speech.js";
import { currentMode, onRedraw, preferences, redrawFirst, seatOf, state } from "./state.js";
import { commas, say } from "./words.js";

/** @type {HTMLElement[]} */
export let cellElements = [];

/** The places of corner marks, by how many there are, so that they always read in order. */
const CORNERS = ["", "1", "13", "137", "1379", "12379", "123789", "1234789", "12346789", "123456789"];

/** What each cell's content was last drawn from. @type {string[]} */
let drawnContent = [];
/** @type {Layout | undefined} */
let drawnLayout;

/** @type {() => void} */
function layOut() {
  if (drawnLayout === layout) return;
  const { size, shapes, margin } = (drawnLayout = layout);
  const side = size * UNIT + Math.max(margin.left + margin.right, margin.top + margin.bottom);
  for (const [name, length] of Object.entries({ x: margin.left, y: margin.top, inner: size * UNIT })) byID("board").style.setProperty(`--${name}`, `${(100 * length) / side}%`);
  byID("board").classList.toggle("clued", shapes.some(({ name }) => name !== "rule" && name !== "region"));
  byID("board").classList.toggle("figured", shapes.some(({ name }) => name === "figure"));
  for (const layer of byID("board").querySelectorAll(":scope > svg")) set(layer, "viewBox", `0 0 ${size * UNIT} ${size * UNIT}`);
  paint(shapes, byID("puzzle-washes"), byID("lines"));
  drawnContent = [];
  if (cellElements.length === CELLS.length) return;
  cellElements = CELLS.map((cell) => html("div", { role: "gridcell", "data-cell": cell }));
  drawnSelection = [];
  if (state.cursor >= CELLS.length) state.cursor = 0;
  byID("grid").style.setProperty("--rows", String(size));
  byID("grid").replaceChildren(...CELLS.slice(0, size).map((row) => html("div", { role: "row" }, ...cellElements.slice(cellIn(row, 0), cellIn(row + 1, 0)))));
}

/** A finished game shows its solution, or the position of a key step. @type {() => Board} */
export function shownBoard() {
  const { board, table, reading } = state;
  if (!table?.finish) return board;
  const { givens, entries, authors } = board;
  return { ...EMPTY_BOARD, givens, ...(reading ? { entries: readGrid(reading.lesson.pages[reading.page].grid) } : { entries, authors }) };
}

/** @type {(grid: number[]) => number} */
function litDigit(grid) {
  if (state.picked && currentMode() !== "colour") return state.picked;
  const digits = new Set([...state.selection].map((cell) => grid[cell]));
  return digits.size === 1 && preferences.sameDigits ? [...digits][0] : 0;
}

/** @type {(digit: number, colours: number, corners: number, centres: number) => HTMLElement[]} */
function content(digit, colours, corners, centres) {
  const parts = [];
  if (colours) parts.push(html("span", { class: "tints" }, ...digitsOf(colours).map((colour) => html("i", { class: `tint c${colour}` }))));
  if (digit) return [...parts, html("span", { class: "digit" }, String(digit))];
  if (corners) {
    const marks = digitsOf(corners);
    parts.push(html("span", { class: "marks corners" }, ...marks.map((mark, n) => html("i", { class: `m${mark} at${CORNERS[marks.length][n]}` }, String(mark)))));
  }
  if (centres) {
    const marks = digitsOf(centres);
    const spread = preferences.fixedMarks && !corners ? "fixed" : `centres of${marks.length}`;
    parts.push(html("span", { class: `marks ${spread}` }, ...marks.map((mark) => html("i", { class: `m${mark} at${mark}` }, String(mark)))));
  }
  return parts;
}

/** Names the sides on which a selected cell borders one that is not, so that a selection has one outline. @type {(cell: number) => string} */
function edges(cell) {
  const { selection } = state;
  return [
    !selection.has(cell - layout.size) && "top",
    !selection.has(cell + layout.size) && "bottom",
    (columnOf(cell) === 0 || !selection.has(cell - 1)) && "left",
    (columnOf(cell) === layout.size - 1 || !selection.has(cell + 1)) && "right",
  ]
    .filter(Boolean)
    .join(" ");
}

/** @type {number[]} */
let drawnSelection = [];

/** @type {(cells: number[]) => void} */
function drawCells(wanted) {
  const { selection, reading } = state;
  const board = shownBoard();
  const grid = gridOf(board);
  const lit = litDigit(grid);
  const peers = preferences.peers && selection.size === 1 && !reading ? PEERS[[...selection][0]] : [];
  const faults = reading?.lesson.pages[reading.page].faults;
  set(byID("grid"), "class", state.notesHidden ? "bare" : "");
  drawnSelection = [...selection];
  for (const cell of wanted) {
    const element = cellElements[cell];
    const digit = grid[cell];
    const author = seatOf(board.authors[cell]);
    const classes = [
      author && `authored p${author.colour}`,
      (board.givens[cell] || state.table?.draft) && "given",
      layout.cornered.includes(cell) && "cornered",
      selection.has(cell) && edges(cell),
      peers.includes(cell) && "peer",
      lit && digit === lit && "lit",
      lit && (board.centres[cell] | board.corners[cell]) >> (lit - 1) & 1 && `lit${lit}`,
      preferences.clashes && clashes(grid, cell) && "clash",
      digit && state.wrong[cell] === digit && "wrong",
      faults?.includes(cell) && "fault",
    ];
    set(element, "class", classes.filter(Boolean).join(" "));
    set(element, "aria-selected", selection.has(cell));
    set(element, "tabindex", cell === state.cursor ? 0 : -1);

    const holding = /** @type {const} */ ([digit, board.colours[cell], board.corners[cell], board.centres[cell]]);
    const signature = [holding, author?.name, author?.initial, board.givens[cell], preferences.fixedMarks, classes.includes("clash"), classes.includes("wrong"), brokenBy(grid, cell)].join();
    if (drawnContent[cell] === signature) continue;
    drawnContent[cell] = signature;
    element.replaceChildren(...content(...holding));
    if (author) set(element, "data-initial", author.initial);
    set(element, "aria-readonly", board.givens[cell] > 0);
    set(element, "aria-label", say("page.grid.cell", { Row: rowOf(cell) + 1, Column: columnOf(cell) + 1, Content: commas(describe(cell, board, grid), layout.rules?.spoken[cell]) }));
  }
}

layOut();
onRedraw(() => {
  layOut();
  drawCells(CELLS);
});

/** Shows a move in its own cells ahead of all that follows from it. @type {(cells: number[]) => void} */
export const showMove = (cells) => redrawFirst(() => drawCells([...cells, ...drawnSelection, ...state.selection]));
