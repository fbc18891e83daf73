// A variant's strip under the grid: its rules, what a clash breaks, and the sums of the selection.
/** @import {Ruleset} from "../types.js" */
import { inActivity, openOutside } from "../activity.js";
import { gridOf } from "../board.js";
import { CELLS, brokenBy, layout, nameOf, useJudge } from "../cells.js";
import { button, byID, html, setText } from "../dom.js";
import { shownBoard } from "../grid.js";
import { attempt, openSheet } from "../sheet.js";
import { onRedraw, playing, preferences, state } from "../state.js";
import { refold } from "../sync.js";
import { ands, commas, facts, say, sentences } from "../words.js";
import { broken } from "./checks.js";
import { combinationsOf, sumOf } from "./sums.js";

const line = html("span");
const strip = button("", showRules, html("b", {}, say("page.clues.rules")), line);
Object.assign(strip, { id: "clues", ariaHasPopup: "dialog" });
byID("status").before(strip);

/** @type {(grid: number[], cells: number[]) => string} */
function clashAmong(grid, cells) {
  const cell = preferences.clashes ? cells.find((one) => brokenBy(grid, one).length > 0) : undefined;
  return cell === undefined ? "" : say("page.clues.clash", { Digit: grid[cell], Cell: nameOf(cell), Clues: ands(...brokenBy(grid, cell)) });
}

/** @type {(rules: Ruleset, grid: number[]) => string[]} */
function sums({ clues }, grid) {
  const selection = [...state.selection];
  return playing() ? [sumOf(clues, grid, selection), ...combinationsOf(clues, grid, selection)].filter(Boolean) : [];
}

/** @type {(statement: string[], guest: NonNullable<Ruleset["guest"]>) => HTMLElement} */
function settersRules(statement, { link, label, unrated }) {
  const original = inActivity ? button("plain", () => attempt(say("page.games.opening"), () => openOutside(link)), label) : html("a", { href: link, target: "_blank", rel: "noopener noreferrer" }, label);
  return html("div", { class: "setters" }, ...statement.map((paragraph) => html("p", { dir: "auto" }, paragraph)), html("small", {}, unrated), link.startsWith("https://") && original);
}

/** The strip has room for only the start of all this. @type {() => void} */
function showRules() {
  const { rules } = layout;
  if (!rules) return;
  const [grid, { cursor, selection }] = [gridOf(shownBoard()), state];
  const extents = rules.clues.flatMap(({ kind, name, cells = [], lines = [] }) => {
    const all = [...new Set([...cells, ...lines.flat()])];
    return all.includes(cursor) && !["row", "column", "box"].includes(kind) ? [say("page.clues.cells", { Clue: name, Cells: commas(...all.map(nameOf)) })] : [];
  });
  const here = selection.size > 0 ? [clashAmong(grid, [...selection]), ...sums(rules, grid), ...extents].filter(Boolean) : [];
  const list = (/** @type {string[]} */ items) => html("ul", { class: "rules" }, ...items.map((item) => html("li", {}, item)));
  openSheet(say("page.clues.rules"), rules.about && html("p", {}, rules.about), rules.guest ? settersRules(rules.statement, rules.guest) : list(rules.statement), ...(here.length > 0 ? [html("h3", {}, say("page.clues.at", { Cell: nameOf(cursor) })), list(here)] : []));
}

onRedraw(() => {
  const rules = state.table && layout.rules;
  strip.hidden = !rules;
  if (!rules) return;
  const grid = gridOf(shownBoard());
  const [own, arithmetic] = [clashAmong(grid, [...state.selection].reverse()), facts(...sums(rules, grid))];
  const clash = own || (arithmetic ? "" : clashAmong(grid, CELLS));
  strip.className = clash ? "clashing" : arithmetic ? "adding" : "";
  // The usual rule goes last, as the strip may cut it off.
  const stated = rules.guest ? facts(rules.about, sentences(...rules.statement)) : sentences(...rules.statement.slice(1), rules.statement[0]);
  setText(line, clash || arithmetic || stated);
});

useJudge(broken);
refold();
