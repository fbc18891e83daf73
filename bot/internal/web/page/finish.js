// The end of a game: its result, review, card, ranking and key steps.
import { select } from "./actions.js";
import { inActivity, openOutside } from "./activity.js";
import { call } from "./api.js";
import { layout } from "./cells.js";
import { button, byID, html, setText } from "./dom.js";
import { showGames, showReview } from "./games.js";
import { openLesson } from "./lesson.js";
import { attempt, entry, openSheet } from "./sheet.js";
import { announce } from "./speech.js";
import { onRedraw, state } from "./state.js";
import { say, sentences } from "./words.js";

/** Ranks a finished game's puzzle, or a track's daily. @type {(of: Record<string, string>, page?: number) => Promise<void>} */
const showRanking = (of, page = 0) => attempt(say("page.ranking.fetching"), () => openRanking(of, page));

/** Asks which track, if there are several. @type {() => Promise<void>} */
export const showToday = () =>
  attempt(say("page.ranking.fetching"), async () => {
    /** @type {{tracks: string[]}} */
    const { tracks } = await call("GET", "games");
    if (tracks.length < 2) await openRanking({}, 0);
    else openSheet(say("page.ranking.today"), ...tracks.map((track) => entry(track, () => showRanking({ track }))));
  });

/** @type {(of: Record<string, string>, page: number) => Promise<void>} */
async function openRanking(of, page) {
  /** @type {{name: string, struck?: string, page: number, pages: number, lines: {place: number, name: string, result: string, own: boolean}[]}} */
  const ranking = await call("GET", `ranking?page=${page}&${new URLSearchParams(of)}`);
  const lines = ranking.lines.map(({ place, name, result, own }) =>
    html("li", { class: own ? "own" : "" }, html("b", {}, String(place || "–")), html("span", {}, html("bdi", {}, name), own && ` ${say("page.ranking.you")}`, html("small", {}, result))),
  );
  openSheet(
    ranking.name,
    ranking.struck && html("p", {}, ranking.struck),
    lines.length > 0 ? html("ol", { class: "ranking" }, ...lines) : !ranking.struck && html("p", {}, say("page.ranking.nobody")),
    html(
      "div",
      { class: "choices" },
      ranking.page > 0 && button("plain", () => showRanking(of, ranking.page - 1), say("page.sheet.back")),
      ranking.page + 1 < ranking.pages && button("plain", () => showRanking(of, ranking.page + 1), say("page.sheet.next")),
    ),
  );
}

byID("card").onclick = () =>
  attempt(say("page.finish.drawing-card"), async () => {
    const card = `games/${state.table?.id}/card`;
    const { png, alt } = await call("GET", card);
    // Discord's frame allows no download, so there the picture opens in the browser.
    const saveOutside = () => attempt(say("page.games.opening"), async () => openOutside((await call("POST", card)).path));
    const src = `data:image/png;base64,${png}`;
    openSheet(
      say("page.finish.card-title"),
      html("img", { src, alt }),
      html("p", {}, say("page.finish.how-to-share")),
      html(
        "div",
        { class: "choices" },
        inActivity ? button("primary", saveOutside, say("page.finish.save-card")) : html("a", { class: "primary", href: src, download: "sudoku.png" }, say("page.finish.save-card")),
      ),
    );
  });
byID("ranking").onclick = () => showRanking({ game: state.table?.id ?? "" });
byID("steps").onclick = () => attempt(say("page.finish.finding-steps"), async () => openLesson(await call("GET", `games/${state.table?.id}/steps`)));
byID("review").onclick = () => showReview(state.table?.id);
byID("another").onclick = showGames;

let drawn = "";

onRedraw(() => {
  const finish = state.table?.watching ? undefined : state.table?.finish;
  byID("finish").hidden = !finish || Boolean(state.reading);
  const signature = finish ? JSON.stringify([state.table?.id, finish]) : "";
  if (signature === drawn) return;
  drawn = signature;
  if (!finish) return;
  select([]);
  state.picked = 0;
  const title = finish.title ?? say(finish.struck ? "page.finish.struck" : finish.solved ? "page.finish.solved" : "page.finish.gave-up");
  const lines = finish.lines ?? [say("page.finish.solution")];
  setText(byID("finish-title"), title);
  byID("finish-lines").replaceChildren(...lines.map((line) => html("li", {}, line)));
  byID("steps").hidden = Boolean(layout.rules?.guest);
  byID("card").hidden = !finish.card;
  byID("ranking").hidden = !finish.ranking;
  announce(sentences(title, ...lines));
});
