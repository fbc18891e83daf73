// The menu, the preferences and the list of keys.
/** @import {Preference} from "./state.js" */
import { clearAll } from "./actions.js";
import { NO_SESSION, Refusal, call } from "./api.js";
import { layout } from "./cells.js";
import { byID, html } from "./dom.js";
import { showToday } from "./finish.js";
import { showCourse, showGames, showReview } from "./games.js";
import { giveUp } from "./help.js";
import { attempt, closeSheet, confirmFirst, entry, openSheet } from "./sheet.js";
import { playing, preferences, state, togglePreference } from "./state.js";
import { say } from "./words.js";

/** @type {[Preference, string][]} */
const SWITCHES = [
  ["clock", say("page.preference.clock")],
  ["sameDigits", say("page.preference.same-digits")],
  ["peers", say("page.preference.peers")],
  ["clashes", say("page.preference.clashes")],
  ["counts", say("page.preference.counts")],
  ["fixedMarks", say("page.preference.fixed-marks")],
  ["numpad", say("page.preference.numpad")],
];

const KEYS = [
  "move", "enter", "corner", "centre", "colour", "mode", "erase", "undo", "redo",
  "select-all", "select-alike", "enter-picked", "corners-to-centre", "hide-notes", "hint", "point", "full-screen",
];

/** @type {() => void} */
function showPreferences() {
  const switches = SWITCHES.map(([name, label]) => {
    const box = Object.assign(html("input", { type: "checkbox" }), { checked: preferences[name], onchange: () => togglePreference(name) });
    return html("label", { class: "entry switch" }, label, box);
  });
  openSheet(say("page.menu.preferences"), ...switches);
}

/** @type {() => void} */
function showKeys() {
  openSheet(say("page.menu.keys"), html("dl", {}, ...KEYS.flatMap((key) => [html("dt", {}, say(`page.key.${key}`, { Size: layout.size })), html("dd", {}, say(`page.key-meaning.${key}`))])));
}

/** @type {() => void} */
function endLinks() {
  const end = async () => {
    await call("DELETE", "sessions");
    throw new Refusal(NO_SESSION, { message: say("page.menu.links-ended") });
  };
  confirmFirst(say("page.menu.end-links-title"), say("page.menu.end-links-warning"), say("page.menu.end-links-yes"), () => attempt(say("page.menu.ending-links"), end), true);
}

/** @type {(...modes: import("./types.js").Mode[]) => () => void} */
const clearing = (...modes) => () => {
  closeSheet();
  clearAll(...modes);
};

byID("menu").onclick = () => {
  const solving = playing() && !state.table?.draft;
  const party = state.table?.party;
  openSheet(
    say("page.menu.title"),
    entry(say("page.games.title"), showGames, say("page.menu.games-detail")),
    entry(say("page.course.learn"), () => showCourse("course"), say("page.course.learn-detail")),
    entry(say("page.review.reviews"), () => showReview(), say("page.review.reviews-detail")),
    entry(say("page.ranking.today"), showToday),
    entry(say("page.menu.preferences"), showPreferences),
    entry(say("page.menu.keys"), showKeys),
    party && entry(say("page.party.players"), () => byID("players").click()),
    solving && entry(say("page.menu.clear-notes"), clearing("centre", "corner", "colour")),
    playing() && !party && entry(say("page.menu.clear-board"), clearing("centre", "corner", "colour", "digit"), say("page.menu.clear-board-detail")),
    solving && party?.me === party?.host && entry(say("page.menu.give-up"), giveUp),
    entry(say("page.menu.end-links"), endLinks, say("page.menu.end-links-detail")),
  );
};
