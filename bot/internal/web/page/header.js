// The game's name, its clock, and the line under the grid.
import { gridOf } from "./board.js";
import { byID, set, setText } from "./dom.js";
import { durable } from "./outbox.js";
import { onRedraw, playing, preferences, state, togglePreference } from "./state.js";
import { facts, say, sentences, span } from "./words.js";

/** @type {(seconds: number) => string} */
export function clockFace(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = (/** @type {number} */ n) => String(n).padStart(2, "0");
  return hours ? `${hours}:${padded(minutes)}:${padded(rest)}` : `${minutes}:${padded(rest)}`;
}

let tick = 0;

/** @type {() => void} */
function drawClock() {
  const { table } = state;
  const clock = byID("clock");
  clock.hidden = !table || table.draft;
  clearTimeout(tick);
  if (!table) return;
  const elapsed = Math.max(0, table.finish ? 1000 * table.clock : Date.now() - state.started);
  const face = clockFace(elapsed / 1000);
  const penalty = table.penalty > 0 ? `+${span(table.penalty)}` : "";
  setText(byID("time"), face);
  setText(byID("penalty"), penalty);
  set(clock, "class", preferences.clock ? "tool" : "tool covered");
  set(clock, "aria-pressed", preferences.clock);
  if (!table.finish && preferences.clock) tick = setTimeout(drawClock, 1000 - (elapsed % 1000));
}

/** @type {() => string} */
function news() {
  const { table, unsent, connection } = state;
  if (connection === "offline") {
    if (!table) return say("page.head.offline-at-start");
    if (unsent === 0) return say("page.head.offline");
    return say(durable ? "page.head.offline-kept" : "page.head.offline-waiting", { Count: unsent });
  }
  if (connection === "refused") return sentences(state.trouble, unsent > 0 && say("page.head.resending", { Count: unsent }));
  const full = playing() && !table?.draft && unsent === 0 && !gridOf(state.board).includes(0);
  return state.notice || (full ? say("page.head.full") : "");
}

/** @type {() => string} */
function stage() {
  const { table } = state;
  if (!table) return "idle";
  if (table.watching) return "watching";
  return table.finish ? "over" : table.draft ? "draft" : "playing";
}

byID("clock").onclick = () => togglePreference("clock");

onRedraw(() => {
  const { table, reading } = state;
  const grid = gridOf(state.board);
  const empty = grid.filter((digit) => !digit).length;
  const progress = table?.draft ? say("page.head.drafting", { Count: grid.length - empty }) : playing() && say("fact.to-go", { Count: empty });
  const title = table?.name ?? say("page.head.sudoku");
  setText(byID("name"), title);
  if (document.title !== title) document.title = title;
  setText(byID("player"), table?.playerName ?? "");
  setText(byID("facts"), facts(table?.facts, progress));
  byID("lagging").hidden = !state.lagging || !playing() || state.connection !== "online";
  byID("watching").hidden = !table?.watching;
  setText(byID("watching-text"), table?.watching ?? "");
  setText(byID("news"), news());
  set(byID("app"), "class", [stage(), table?.finish?.solved && !table.finish.struck && "solved", reading && "reading", state.connection].filter(Boolean).join(" "));
  drawClock();
});
