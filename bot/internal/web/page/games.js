// The player's other games, and the ways to start one.
import { inActivity } from "./activity.js";
import { Refusal, call } from "./api.js";
import { button, byID, html } from "./dom.js";
import { loadPart } from "./parts.js";
import { attempt, closeSheet, entry, openSheet } from "./sheet.js";
import { redraw, state } from "./state.js";
import { ask, turnTo } from "./sync.js";
import { facts, say } from "./words.js";

/** @typedef {{id: string, name: string, facts: string, left: string}} Listed */
/** @typedef {{slug: string, name: string}} Choice */

/** @type {(kind: "resume" | "daily" | "empty" | "draft" | "paste" | "practice" | "fitting" | "level" | "join" | "together" | "play-on", text?: string) => Promise<void>} */
export const openGame = (kind, text = "") =>
  attempt(say("page.games.opening"), async () => {
    try {
      const table = await ask("POST", "games", { kind, text });
      closeSheet();
      turnTo(table.id, table);
    } catch (error) {
      if (kind === "draft" && error instanceof Refusal) state.wrong = state.board.entries.map((digit, cell) => (error.faults.includes(cell) ? digit : 0));
      redraw();
      throw error;
    }
  });

const unreached = () => openSheet(say("page.trouble.title"), html("p", {}, say("page.trouble.unreached")));

/** @type {(get: "course" | "puzzles") => Promise<void>} */
export const showCourse = (get) => loadPart("course").then((course) => course.follow({ get }), unreached);

/** Reviews a game, or with none lists them. It draws as the course does. @type {(id?: string) => Promise<void>} */
export const showReview = (id) => Promise.all(["course", "review"].map(loadPart)).then(([, review]) => review.open(id), unreached);

/** @type {() => void} */
function askForPaste() {
  const field = /** @type {HTMLTextAreaElement} */ (html("textarea", { rows: 6, spellcheck: "false", autocapitalize: "off", autocorrect: "off" }));
  openSheet(say("page.games.paste"), html("label", {}, say("page.games.paste-field"), field), html("div", { class: "choices" }, button("primary", () => openGame("paste", field.value), say("page.games.play"))));
  field.focus();
}

/** As a button's handler it is given an event, and not a reason. @type {(why?: unknown) => Promise<void>} */
export const showGames = (why) =>
  attempt(say("page.games.fetching"), async () => {
    /** @type {{games: Listed[], topics: Choice[], levels: Choice[], tracks: string[], offer: ?Listed}} */
    const { games, topics, levels, tracks, offer } = await call("GET", "games");
    const gather = () => openSheet(say("page.party.start"), ...levels.map(({ slug, name }) => entry(name, () => openGame("together", slug))));
    const practise = () => openSheet(say("page.games.practise"), ...topics.map(({ slug, name }) => entry(name, () => openGame("practice", slug))));
    openSheet(
      say("page.games.title"),
      typeof why === "string" && html("p", {}, why),
      offer ? entry(offer.name, () => openGame("join", offer.id), facts(offer.facts, offer.left)) : inActivity && entry(say("page.party.start"), gather, say("page.party.start-detail")),
      ...tracks.map((track) =>
        entry(tracks.length > 1 ? say("page.games.daily-of-track", { Track: track }) : say("page.games.daily"), () => openGame("daily", track), say("page.games.daily-detail")),
      ),
      entry(say("page.course.puzzle"), () => showCourse("puzzles"), say("page.course.puzzle-detail")),
      entry(say("page.games.empty"), () => openGame("empty"), say("page.games.empty-detail")),
      entry(say("page.games.paste"), askForPaste),
      entry(say("page.games.practise"), practise),
      games.length > 0 && html("h3", {}, say("page.games.open")),
      ...games.map((game) => entry(game.name, () => openGame("resume", game.id), facts(game.facts, game.left))),
    );
  });

byID("play").onclick = () => openGame("draft", state.table?.id);
