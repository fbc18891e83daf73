// What each player has selected, and points at. It is drawn over the cells, so that a move costs no more for it.
/** @import {Overwrite, Presence, Seat} from "../types.js" */
import { columnOf, layout, nameOf, rowOf } from "../cells.js";
import { byID, html } from "../dom.js";
import { cellElements } from "../grid.js";
import { present } from "../live.js";
import { notify, onRedraw, playing, redraw, seatOf, state } from "../state.js";
import { events } from "../sync.js";
import { commas, say } from "../words.js";

const [SHOWN_MILLISECONDS, PAUSE_MILLISECONDS, MOST_NAMED] = [6000, 60, 4];

const layer = html("div", { id: "friends", "aria-hidden": "true" });
byID("board").append(layer);

/** @type {{game?: string, players: Presence[]}} */
let company = { players: [] };
/** What shows for a while. @type {{pointed: number[], lost: Overwrite[]}} */
const passing = { pointed: [], lost: [] };

/** The other players' open pages. @type {() => Presence[]} */
export const others = () => (playing() && company.game === state.table?.id ? company.players.filter(({ player }) => seatOf(player)?.state === "playing") : []);

/** @type {<K extends keyof typeof passing>(name: K, value: (typeof passing)[K]) => void} */
function showForAWhile(name, value) {
  passing[name] = value;
  redraw();
  setTimeout(() => {
    if (passing[name] === value) passing[name] = [];
    redraw();
  }, SHOWN_MILLISECONDS);
}

/** Shows a line that is soon out of date. @type {(text: string) => void} */
export function mention(text) {
  notify(text);
  setTimeout(() => state.notice === text && notify(""), SHOWN_MILLISECONDS);
}

/** @type {(overwrites: Overwrite[]) => void} */
export const markLost = (overwrites) => showForAWhile("lost", overwrites);

/** @type {(cells: number[]) => {Count: number, Cells: string}} */
const named = (cells) => ({ Count: cells.length, Cells: commas(...cells.map(nameOf)) });

/** @type {() => void} */
export function point() {
  const cells = [...state.selection];
  if (cells.length === 0) return mention(say("page.party.select-first"));
  showForAWhile("pointed", cells);
  mention(say(others().length > 0 ? "page.party.you-point" : "page.party.nobody-sees"));
}

events.addEventListener("present", (event) => {
  const before = others().map(({ player, pointed }) => [player, pointed].join());
  company = /** @type {CustomEvent} */ (event).detail;
  for (const { player, pointed } of others()) {
    if (pointed.length === 0 || before.includes([player, pointed].join())) continue;
    mention(say(pointed.length > MOST_NAMED ? "page.party.points-at-many" : "page.party.points", { Name: seatOf(player)?.name ?? "", ...named(pointed) }));
  }
  redraw();
});

let [said, drawn, pause] = ["", "", 0];

/** Tells the others, at once unless it has only just done so. @type {() => void} */
function speak() {
  const attention = JSON.stringify(state.table?.party && playing() ? { game: state.table.id, cells: [...state.selection], pointed: passing.pointed } : {});
  if (pause || attention === said) return;
  present((said = attention));
  pause = setTimeout(() => {
    pause = 0;
    speak();
  }, PAUSE_MILLISECONDS);
}

/** @type {(kind: string, cell: number, seat?: Seat, tag?: string | false) => HTMLElement} */
function marker(kind, cell, seat, tag) {
  const element = html("div", { class: `${kind} p${seat?.colour}` }, tag && html("b", {}, tag));
  element.style.gridArea = `${rowOf(cell) + 1}/${columnOf(cell) + 1}`;
  return element;
}

onRedraw(() => {
  speak();
  const me = state.table?.party?.me;
  const everyone = me && playing() ? [...others(), { player: me, cells: [], pointed: passing.pointed }] : [];
  const signature = JSON.stringify([state.table?.id, everyone, passing.lost, state.table?.party?.seats.map(({ initial }) => initial)]);
  if (signature === drawn) return;
  drawn = signature;
  layer.style.setProperty("--rows", String(layout.size));
  layer.replaceChildren(...(everyone.length > 0 ? passing.lost : []).map(({ cell, by }) => marker("lost", cell, seatOf(by))));
  /** @type {string[][]} */
  const spoken = cellElements.map(() => []);
  for (const { player, cells, pointed } of everyone) {
    const seat = seatOf(player);
    for (const [kind, marked] of Object.entries({ selected: cells.filter((cell) => !pointed.includes(cell)), pointed })) {
      for (const cell of marked) {
        const element = layer.appendChild(marker(kind, cell, seat, cell === marked.at(-1) && seat?.initial));
        element.style.setProperty("--before", String(spoken[cell].length));
        spoken[cell].push(say(`page.party-cell.${kind}`, { Name: seat?.name ?? "" }));
      }
    }
  }
  for (const [cell, element] of cellElements.entries()) element.ariaDescription = commas(...spoken[cell]) || null;
});
