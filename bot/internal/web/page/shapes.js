// Draws the server's shapes as SVG. It knows their forms, and nothing of what they stand for.
/** @import {Point, Shape} from "./types.js" */
import { svg } from "./dom.js";

/** The width of a cell. */
export const UNIT = 100;

/** @type {(name?: string) => string} */
const ink = (name) => (!name ? "none" : /^#[\da-f]+$/i.test(name) ? name : `var(--ink-${name})`);

/** @type {(line: Point[]) => string} */
const traced = (line) => `M${line.join(" ")}${String(line[0]) === String(line.at(-1)) ? "z" : ""}`;

/** @type {(from: Point, to: Point, distance: number) => Point} */
function towards([x, y], [toX, toY], distance) {
  const share = distance / Math.hypot(toX - x, toY - y);
  return [x + share * (toX - x), y + share * (toY - y)];
}

/** @type {(shape: Shape) => [tag: string, attributes: Record<string, string | number>] | undefined} */
function outlineOf({ form, at, to, bend = at, lines = [], radius = 0, width = 0, head, flat, span: [across, down] = [0, 0], angle = 0 }) {
  const [[x, y], r] = [at, radius - width / 2];
  switch (form) {
    case "disc":
      return ["circle", { cx: x, cy: y, r }];
    case "diamond":
      return ["path", { d: `M${x} ${y - r}l${r} ${r} ${-r} ${r} ${-r} ${-r}z` }];
    case "box":
      return ["rect", { x: x - r, y: y - r, width: to[0] - x + 2 * r, height: to[1] - y + 2 * r }];
    case "wash":
      return ["rect", { x: x - UNIT / 2, y: y - UNIT / 2, width: UNIT, height: UNIT, "shape-rendering": "crispEdges" }];
    case "path":
      return ["path", { d: lines.map(traced).join("") }];
    case "line":
      return ["path", { d: lines.map((line) => traced(line.length > 1 ? line : [...line, ...line])).join(""), "stroke-linecap": flat ? "butt" : "round", "stroke-linejoin": "round" }];
    case "tile":
      return ["rect", { x: x - across / 2, y: y - down / 2, width: across, height: down, rx: radius, ry: radius, transform: `rotate(${angle} ${at})` }];
    case "curve":
      return ["path", { d: `M${towards(at, bend, radius)}Q${bend} ${towards(to, bend, radius)}`, "marker-end": head ? "url(#arrow)" : "none" }];
    default:
      return undefined;
  }
}

/** Its look is in attributes, which any rule for its name overrides. @type {(shape: Shape) => SVGElement} */
function elementOf(shape) {
  const { name, at, radius = 0, width = 0, dash, gap, text, font, size = 0, struck, scale = 1, angle = 0, left, right, halo } = shape;
  const [[x, y], outline] = [at, outlineOf(shape)];
  const look = { fill: ink(shape.fill), stroke: ink(shape.stroke), "stroke-width": width, "stroke-dasharray": dash ? `${dash} ${gap}` : "none" };
  if (outline && !text) return svg(outline[0], { ...outline[1], ...look, class: name });
  const reach = radius - 2;
  return svg(
    "g",
    { class: name, transform: `translate(${x * (1 - scale)} ${y * (1 - scale)}) scale(${scale})` },
    outline && svg(outline[0], { ...outline[1], ...look }),
    svg("text", { x, y, class: left ? "left" : right ? "right" : "", stroke: ink(halo), "stroke-width": 4, "stroke-linejoin": "round", "paint-order": "stroke", transform: `rotate(${angle} ${shape.at})`, fill: ink(shape.ink), "font-size": size, "font-weight": font === "bold" ? 700 : 500, "font-style": font === "italic" ? font : "normal" }, text),
    struck && svg("path", { d: `M${x - reach} ${y + reach}l${2 * reach} ${-2 * reach}`, stroke: ink(shape.ink), "stroke-width": 2 }),
  );
}

/** Replaces what two layers hold: one beneath the grid's digits, and one above. @type {(shapes: Shape[], beneath: Element, above: Element) => void} */
export function paint(shapes, beneath, above) {
  const sunk = (/** @type {Shape} */ shape) => shape.under || shape.form === "wash";
  beneath.replaceChildren(...shapes.filter(sunk).map(elementOf));
  above.replaceChildren(...shapes.filter((shape) => !sunk(shape)).map(elementOf));
}
