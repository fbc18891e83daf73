// The keypad.
/** @import {Mode} from "./types.js" */
import { enter, erase, fillMarks, pick, setMode, toggleDigitFirst, travel } from "./actions.js";
import { gridOf, targetOf } from "./board.js";
import { DIGITS, layout } from "./cells.js";
import { button, byID, html, set, setText } from "./dom.js";
import { colourName } from "./speech.js";
import { currentMode, onRedraw, playing, preferences, redraw, state } from "./state.js";
import { say } from "./words.js";

const pad = byID("pad");

/** With digit first a key picks its digit, unless several cells are waiting for one. @type {(digit: number) => void} */
const press = (digit) => (preferences.digitFirst && state.selection.size < 2 ? pick(digit) : enter(digit));

/** These are classic Sudoku's, of which a smaller grid hides some. */
const keys = DIGITS.map((digit) => {
  const [left, spoken] = [html("small"), html("span", { class: "unseen" })];
  const key = button(`key d${digit}`, () => press(digit), html("i", { class: `tint c${digit}` }), html("b", {}, String(digit)), left, spoken);
  left.ariaHidden = "true";
  return { digit, key, left, spoken };
});
byID("digits").append(...keys.map(({ key }) => key));

const modeButtons = /** @type {HTMLElement[]} */ ([...pad.querySelectorAll("[data-mode]")]);
for (const element of modeButtons) element.onclick = () => setMode(/** @type {Mode} */ (element.dataset.mode));

// An iPhone shows a button as pressed only where something listens for touches.
document.body.addEventListener("touchstart", () => {}, { passive: true });

byID("undo").onclick = () => travel("undo");
byID("redo").onclick = () => travel("redo");
byID("erase").onclick = () => erase();
byID("fill").onclick = fillMarks;
byID("first").onclick = toggleDigitFirst;
byID("many").onclick = () => {
  state.selectingMany = !state.selectingMany;
  redraw();
};
// The focus stays on the grid, so that keys and clicks can be mixed.
pad.addEventListener("mousedown", (event) => event.preventDefault());

onRedraw(() => {
  const { board, table } = state;
  const mode = currentMode();
  const grid = gridOf(board);
  set(pad, "class", `${mode}-mode${preferences.numpad ? " numpad" : ""}`);
  set(byID("digits"), "class", `of${layout.size}`);
  for (const { digit, key, left, spoken } of keys) {
    key.toggleAttribute("hidden", digit > layout.size);
    const missing = Math.max(0, layout.size - grid.filter((placed) => placed === digit).length);
    const counted = preferences.counts && mode !== "colour" && playing() && !table?.draft;
    setText(left, counted ? String(missing || "✓") : "");
    key.classList.toggle("done", counted && missing === 0);
    setText(spoken, mode === "colour" ? `, ${colourName(digit)}` : counted ? `, ${say("page.pad.left", { Count: missing })}` : "");
    set(key, "aria-pressed", state.picked === digit);
  }
  for (const element of modeButtons) {
    set(element, "aria-pressed", element.dataset.mode === mode);
    element.toggleAttribute("disabled", Boolean(table?.draft) && element.dataset.mode !== "digit");
  }
  byID("fill").toggleAttribute("disabled", !playing() || table?.draft);
  set(byID("undo"), "aria-disabled", !targetOf(board, "undo"));
  set(byID("redo"), "aria-disabled", !targetOf(board, "redo"));
  set(byID("first"), "aria-pressed", preferences.digitFirst);
  set(byID("many"), "aria-pressed", state.selectingMany);
});
