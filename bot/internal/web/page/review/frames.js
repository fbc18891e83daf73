// Draws the board as it was at a frame of a replay.
/** @import {Point, Shape} from "../types.js" */
/** @import {Change, Frame, Review} from "./main.js" */
import { draw } from "../course/main.js";
import { html } from "../dom.js";
import { UNIT } from "../shapes.js";
import { commas, say } from "../words.js";

/** The game on the page may have another size than this one. @type {(set: number) => number[]} */
const digitsOf = (set) => [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => (set >> (digit - 1)) & 1);

/** @type {(review: Review, change: Change, at: Point) => Shape[]} */
function shapesOf({ keypad, cornered }, [cell, digit, marks, , wrong], at) {
  /** @type {Shape} */
  const entry = { name: "entry-digit", form: "label", at, to: at, text: String(digit), ink: "blue", font: "italic", size: 68 };
  if (digit) return wrong ? [{ name: "wrong", form: "wash", at, to: at, fill: "pink" }, { ...entry, ink: "red", struck: true, radius: 32 }] : [entry];
  const [places, scale] = cornered?.includes(cell) ? [keypad.tight, keypad.tightScale] : [keypad.usual, keypad.usualScale];
  return digitsOf(marks).map((mark) => {
    const spot = /** @type {Point} */ ([at[0] + places[mark - 1][0], at[1] + places[mark - 1][1]]);
    return { name: "pencil", form: "label", at: spot, to: spot, text: String(mark), ink: "slate", size: 31, scale: scale / 100 };
  });
}

/** @type {(review: Review, frame: Frame) => HTMLElement} */
export function drawFrame(review, frame) {
  const { puzzle, frames } = review;
  const { size } = puzzle;
  const held = [...new Map(frames.slice(0, frames.indexOf(frame) + 1).flatMap(({ changes = [] }) => changes.map((change) => [change[0], change]))).values()];
  /** @type {(cell: number) => Point} */
  const centre = (cell) => [UNIT * ((cell % size) + 0.5), UNIT * (Math.floor(cell / size) + 0.5)];
  /** @type {Shape[]} */
  const rings = (frame.written ?? []).map(centre).map((at) => ({ name: "written", form: "box", at, to: at, radius: UNIT / 2, stroke: "azure", width: 7 }));
  const cells = [...puzzle.cells];
  for (const [cell, digit, marks, , wrong] of held.filter((change) => change[1] || change[2])) {
    const Content = digit ? commas(digit, wrong && say("page.grid.wrong")) : say("page.review.marks", { Digits: digitsOf(marks).join(" ") });
    cells[cell] = { label: say("page.review.cell", { Cell: `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`, Content }) };
  }
  const diagram = draw({ ...puzzle, cells, shapes: [...puzzle.shapes, ...held.flatMap((change) => shapesOf(review, change, centre(change[0]))), ...rings] });
  const targets = diagram.querySelectorAll("[role=img]");
  for (const [cell, , , colours] of held) targets[cell].append(...digitsOf(colours).map((colour) => html("i", { class: `tint c${colour}` })));
  return diagram;
}
