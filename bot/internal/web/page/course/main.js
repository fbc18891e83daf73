// The course, its lessons and its drills, each as a screen that the bot describes.
/** @import {Layout, Shape} from "../types.js" */
import { call } from "../api.js";
import { button, html, set, svg } from "../dom.js";
import { openGame } from "../games.js";
import { UNIT, paint } from "../shapes.js";
import { attempt, entry, openSheet } from "../sheet.js";
import { say } from "../words.js";

/** @typedef {{label: string, detail?: string, primary?: boolean, get?: string, post?: string, game?: Parameters<typeof openGame>}} Control */
/** @typedef {{size: number, shapes: Shape[], margin: Layout["margin"], cells: Control[]}} Diagram */
/** @typedef {{title: string, intro?: string, diagram?: Diagram, text?: string, question?: string, keys?: Control[], entries?: Control[], buttons?: Control[]}} Screen */

/** @type {(control: Omit<Control, "label">) => Promise<void>} */
export const follow = ({ get, post, game }) => (game ? openGame(...game) : attempt(say("page.games.opening"), async () => show(await call(post ? "POST" : "GET", post ?? get ?? ""))));

/** @type {(className: string, control: Control) => HTMLElement} */
export const buttonFor = (className, control) => button(className, () => follow(control), control.label);

/** @type {(diagram: Diagram) => HTMLElement} */
export function draw({ size, shapes, margin: { left, top, right, bottom }, cells }) {
  const [beneath, above] = [svg("g", {}), svg("g", {})];
  paint(shapes, beneath, above);
  const numbers = cells.slice(0, size).flatMap((_, n) => [[n + 0.5, -0.25 - top / UNIT], [-0.25 - left / UNIT, n + 0.5]].map(([x, y]) => svg("text", { class: "axis", x: x * UNIT, y: y * UNIT }, String(n + 1))));
  const targets = cells.map((cell) => {
    const target = cell.post ? button("", () => follow(cell)) : html("span", { role: "img" });
    set(target, "aria-label", cell.label);
    return target;
  });
  const diagram = html("div", { class: "diagram" }, svg("svg", { viewBox: `0 0 ${size * UNIT} ${size * UNIT}`, "aria-hidden": "true" }, beneath, above, ...numbers), ...targets);
  diagram.style.setProperty("--rows", String(size));
  // The grid shrinks to make room for any clues around it.
  const [width, whole] = [size * UNIT, size * UNIT + Math.max(left + right, top + bottom)];
  diagram.style.transform = `translate(${(50 * (left - right)) / whole}%, ${(50 * (top - bottom)) / whole}%) scale(${width / whole})`;
  return diagram;
}

/** @type {(screen: Screen) => void} */
function show({ title, intro, diagram, text, question, keys = [], entries = [], buttons = [] }) {
  const said = html("p", { id: "said", tabindex: -1 }, text, question && html("b", {}, question));
  const screen = html(
    "div",
    { class: diagram ? "screen drawn" : "screen" },
    intro && html("p", {}, intro),
    diagram && draw(diagram),
    html("div", { class: "keys" }, ...keys.map((key) => buttonFor("key", key))),
    diagram && said,
    ...entries.map((control) => entry(control.label, () => follow(control), control.detail)),
    html("div", { class: "choices" }, ...buttons.map((control) => buttonFor(control.primary ? "primary" : "plain", control))),
  );
  openSheet(title, screen);
  // Wherever the focus lands, a screen reader gets the verdict and the question.
  const primary = screen.querySelector(".primary");
  if (!primary) said.focus({ preventScroll: true });
  else if (diagram) set(primary, "aria-describedby", said.id);
}
