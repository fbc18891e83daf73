// The row of players under the grid, and their list, from which the host removes one and anyone leaves.
/** @import {Seat} from "../types.js" */
import { button, byID, html } from "../dom.js";
import { attempt, closeSheet, confirmFirst, openSheet, sheetIsOpen } from "../sheet.js";
import { onRedraw, playing, seatOf, state } from "../state.js";
import { ask } from "../sync.js";
import { facts, say } from "../words.js";
import { others, point } from "./presence.js";

const MOST_NAMED = 4;

const players = Object.assign(button("players", showPlayers), { id: "players" });
const pointer = Object.assign(button("plain", point, say("page.party.point")), { id: "point", title: say("page.party.point-tip") });
const row = html("div", { id: "party" }, players, pointer);
byID("side").prepend(row);
row.addEventListener("mousedown", (event) => event.preventDefault()); // the focus stays on the grid
addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => key.toLowerCase() === "g" && !(ctrlKey || metaKey || altKey || row.hidden || sheetIsOpen()) && playing() && point());

/** @type {(seat: Seat) => boolean} */
const isHere = ({ player }) => !playing() || player === state.table?.party?.me || others().some((other) => other.player === player);

/** A player who is in the chat, or away, has a hollow one. @type {(seat: Seat) => HTMLElement} */
const badge = (seat) => html("i", { class: `badge p${seat.colour}${isHere(seat) ? "" : " away"}`, "aria-hidden": "true" }, seat.initial);

/** @type {(seat: Seat) => void} */
function askToRemove({ player, name, state: standing }) {
  const remove = (/** @type {boolean} */ takeBack) => () =>
    attempt(say("page.party.removing"), async () => {
      await ask("POST", `games/${state.table?.id}/remove`, { player, takeBack });
      closeSheet();
    });
  openSheet(
    say("page.party.remove-title", { Name: name }),
    html("p", {}, say("page.party.remove-warning")),
    html("div", { class: "choices" }, standing !== "removed" && button("plain", remove(false), say("page.party.keep-moves")), button("danger", remove(true), say("page.party.take-back"))),
  );
}

/** @type {() => void} */
function askToLeave() {
  const leave = () => ask("POST", `games/${state.table?.id}/leave`);
  confirmFirst(say("page.party.leave-title"), say("page.party.leave-warning"), say("page.party.leave"), () => attempt(say("page.party.leaving"), leave), true);
}

/** @type {() => void} */
function showPlayers() {
  const party = state.table?.party;
  if (!party) return;
  const line = (/** @type {Seat} */ seat) => {
    const where = seat.state === "playing" && !isHere(seat) ? "away" : seat.state;
    const about = facts(seat.player === party.host && say("page.party.host"), playing() && say(`page.party-state.${where}`), say("page.party.placed", { Count: seat.placed }));
    const remove = Object.assign(button("plain", () => askToRemove(seat), say("page.party.remove")), { ariaLabel: say("page.party.remove-title", { Name: seat.name }) });
    return html("li", {}, badge(seat), html("span", {}, html("bdi", {}, seat.name), seat.player === party.me && ` ${say("page.ranking.you")}`, html("small", {}, about)), seat.removable && remove);
  };
  openSheet(
    say("page.party.players"),
    html("ul", { class: "ranking seats" }, ...party.seats.filter((seat) => seat.state === "playing" || seat.placed > 0 || seat.removable).map(line)),
    playing() && html("div", { class: "choices" }, button("plain", askToLeave, say("page.party.leave"))),
  );
}

let drawn = "";

onRedraw(() => {
  const party = state.table?.party;
  const seats = party?.seats.filter((seat) => seat.state === "playing" || seat.placed > 0) ?? [];
  const signature = JSON.stringify([party?.me, playing(), seats.map((seat) => [seat.name, seat.initial, seat.colour, isHere(seat)])]);
  if (signature === drawn) return;
  drawn = signature;
  row.hidden = !party || Boolean(state.table?.watching);
  pointer.hidden = !playing();
  const named = seats.map((seat) => html("span", {}, badge(seat), html("bdi", { class: seats.length > MOST_NAMED ? "unseen" : "" }, seat.name)));
  players.replaceChildren(html("i", { class: "unseen" }, say("page.party.players")), ...named);
  byID("board").dataset.colour = String(seatOf(party?.me)?.colour ?? "");
});
