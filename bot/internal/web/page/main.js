// Finds out who is playing what, and starts the page.
import { inActivity, signIn } from "./activity.js";
import { FORBIDDEN, NO_SESSION, Refusal, identity } from "./api.js";
import { button, html } from "./dom.js";
import "./finish.js";
import { showCourse, showGames, showReview } from "./games.js";
import "./header.js";
import "./keys.js";
import { follow } from "./live.js";
import "./menu.js";
import "./overlay.js";
import "./pad.js";
import { keepCopy, loadPart } from "./parts.js";
import { closeSheet, openSheet } from "./sheet.js";
import { notify, onRedraw, redraw, state } from "./state.js";
import { recall, remember } from "./storage.js";
import { events, lose, turnTo } from "./sync.js";
import { say, sentences } from "./words.js";

/** @type {(key: string, game?: string, onCourse?: boolean) => void} */
function start(key, game, onCourse) {
  identity.key = key;
  if (game) turnTo(game);
  else if (onCourse) showCourse("course");
  else showGames();
  follow((launched) => inActivity && turnTo(launched));
}

/** @type {() => Promise<void>} */
async function startInActivity() {
  closeSheet();
  notify(say("page.entry.signing-in"));
  try {
    const { key, game, offered } = await signIn();
    start(key, game);
    notify(game && offered ? say("page.party.offered") : "");
  } catch (error) {
    const advice = sentences(/** @type {Error} */ (error).message, say("page.entry.use-browser"));
    notify("");
    openSheet(say("page.entry.not-signed-in"), html("p", {}, advice), html("div", { class: "choices" }, button("primary", startInActivity, say("page.entry.try-again"))));
  }
}

/** Takes a link's key out of the address, where it could be seen or copied. @type {() => void} */
function startFromLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  const [key, game] = link.has("key") ? [link.get("key"), link.get("game")] : [recall("key"), recall("game")];
  history.replaceState(null, "", location.pathname);
  addEventListener("hashchange", () => location.reload());
  if (!/^\w+$/.test(key ?? "")) {
    return lose(new Refusal(NO_SESSION, { message: say("page.entry.no-link") }));
  }
  remember("key", key);
  start(key, /^\d+$/.test(game) ? game : undefined, link.has("course"));
  if (link.has("review")) showReview(game);
  keepCopy();
}

events.addEventListener("lost", (event) => {
  const { status, message } = /** @type {CustomEvent<Refusal>} */ (event).detail;
  notify(message);
  if (status === FORBIDDEN) openSheet(say("page.entry.new-link"), html("p", {}, message));
  else if (status !== NO_SESSION) showGames(message);
  else if (inActivity) openSheet(say("page.entry.signed-out"), html("p", {}, say("page.entry.sign-in-again")));
  else openSheet(say("page.entry.new-link"), html("p", {}, message));
});

/** The parts yet to load, by what a game has that needs them. @type {Map<"party" | "duel" | "layout", string>} */
const unloaded = new Map([["party", "party"], ["duel", "duel"], ["layout", "variant"]]);
onRedraw(() => {
  for (const [need, part] of unloaded) if (state.table?.[need] && unloaded.delete(need)) loadPart(part);
});

redraw();
if (inActivity) startInActivity();
else startFromLink();
