// A duel: how far each side has come, the rematch, and the countdown to it.
/** @import {Duel} from "../types.js" */
import { button, byID, html, set, setText } from "../dom.js";
import { attempt, closeSheet } from "../sheet.js";
import { notify, onRedraw, playing, redraw, state } from "../state.js";
import { ask, turnTo } from "../sync.js";
import { say } from "../words.js";

const [own, rival] = ["own", "rival"].map((side) => {
  const [name, count, bar] = [html("bdi"), html("b"), html("progress")];
  return { name, count, bar, element: html("label", { class: side }, name, count, bar) };
});
const standing = html("p", { role: "status" });
const row = html("div", { id: "duel" }, own.element, rival.element, standing);
byID("side").prepend(row);

const number = html("b");
const countdown = html("div", { id: "countdown", role: "alert", hidden: "" }, html("span", {}, say("page.duel.countdown")), number);
byID("board").append(countdown);

/** @type {(method: "POST" | "DELETE") => () => Promise<void>} */
const answer = (method) => () => attempt(say("page.duel.asking"), () => ask(method, `games/${state.table?.id}/rematch`));
const rematch = button("primary", () => (state.table?.duel?.next ? turnTo(state.table.duel.next) : answer("POST")()));
const decline = button("plain", answer("DELETE"));
const choices = html("div", { id: "rematch", class: "choices" }, decline, rematch);
row.append(choices);

/** @type {(side: typeof own, name: string, filled: number, cells: number) => void} */
function drawSide(side, name, filled, cells) {
  setText(side.name, name);
  setText(side.count, say("page.duel.filled", { Filled: filled, Cells: cells }));
  set(side.bar, "max", cells);
  set(side.bar, "value", filled);
}

/** The game whose rematch this page has seen waiting, and will follow into. */
let awaited = "";

/** @type {(from: string, to: string, at: number) => void} */
function countDown(from, to, at) {
  const left = at - performance.now();
  countdown.hidden = left <= 0 || state.table?.id !== from;
  if (!countdown.hidden) {
    setText(number, String(Math.ceil(left / 1000)));
    setTimeout(countDown, left % 1000 || 1000, from, to, at);
  } else if (state.table?.id === from) {
    turnTo(to);
  }
}

/** @type {(id: string, duel: Duel) => void} */
function drawRematch(id, { rematch: stage, next, startsIn }) {
  if (next && countdown.hidden && (startsIn > 0 || awaited === id)) {
    closeSheet();
    countDown(id, next, performance.now() + 1000 * startsIn);
  }
  if (awaited === id && stage === "open") notify(say("page.duel.off"));
  awaited = stage === "offered" || stage === "asked" ? id : "";
  choices.hidden = !stage || !countdown.hidden;
  decline.hidden = !awaited;
  rematch.hidden = stage === "offered";
  setText(decline, say(stage === "offered" ? "page.duel.withdraw" : "page.duel.decline"));
  setText(rematch, say(next ? "page.duel.go" : stage === "asked" ? "page.duel.accept" : "page.duel.rematch"));
}

onRedraw(() => {
  const { table, board } = state;
  const duel = table?.duel;
  row.hidden = !duel;
  byID("another").className = duel?.rematch ? "plain" : "primary";
  if (!duel) return;
  own.element.hidden = rival.element.hidden = Boolean(duel.rematch);
  drawSide(own, say("page.duel.you"), playing() ? board.entries.filter(Boolean).length : duel.filled, duel.cells);
  drawSide(rival, duel.rival, duel.rivalFilled, duel.cells);
  setText(standing, duel.standing ?? "");
  drawRematch(table.id, duel);
});
redraw();
