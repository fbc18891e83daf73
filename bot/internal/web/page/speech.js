// What a screen reader says.
import { gridOf } from "./board.js";
import { brokenBy, clashes, digitsOf, nameOf } from "./cells.js";
import { byID } from "./dom.js";
import { onRedraw, preferences, redraw, seatOf, state } from "./state.js";
import { ands, commas, say } from "./words.js";

const COLOURS = ["", "grey", "green", "purple", "orange", "red", "yellow", "blue", "teal", "pink"];

/** @type {(colour: number) => string} */
export const colourName = (colour) => say(`page.colour.${COLOURS[colour]}`);

let unsaid = "";

/** @type {(text: string) => void} */
export function announce(text) {
  unsaid = text;
  redraw();
}

onRedraw(() => {
  if (unsaid) byID("speech").textContent = unsaid;
  unsaid = "";
});

/** Says what a cell holds. @type {(cell: number, board?: import("./types.js").Board, grid?: number[]) => string} */
export function describe(cell, board = state.board, grid = gridOf(board)) {
  const [digit, author, broken] = [grid[cell], seatOf(board.authors[cell]), ands(...brokenBy(grid, cell))];
  return commas(
    board.givens[cell] ? say("page.grid.given", { Digit: digit }) : digit || say("page.grid.empty"),
    author && say("page.party.by", { Name: author.name }),
    preferences.clashes && clashes(grid, cell) && (broken ? say("page.clues.breaks", { Clues: broken }) : say("page.grid.clashes")),
    digit && state.wrong[cell] === digit && say("page.grid.wrong"),
    board.corners[cell] && say("page.grid.corner-marks", { Digits: digitsOf(board.corners[cell]).join(" ") }),
    board.centres[cell] && say("page.grid.centre-marks", { Digits: digitsOf(board.centres[cell]).join(" ") }),
    board.colours[cell] && ands(...digitsOf(board.colours[cell]).map(colourName)),
  );
}

/** Says what one cell now holds, or counts several, with a pair of codes that begin so. @type {(prefix: string, cells: number[]) => string} */
export const tellChange = (prefix, cells) =>
  cells.length === 1 ? say(`${prefix}cell`, { Cell: nameOf(cells[0]), Content: describe(cells[0]) }) : say(`${prefix}cells`, { Count: cells.length });
