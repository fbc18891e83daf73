// Listens for changes that are made elsewhere: in the chat, another tab or another device.
import { identity } from "./api.js";
import { redraw, state } from "./state.js";
import { events, hear, refresh } from "./sync.js";
import { language } from "./words.js";

/** The server speaks every 25 seconds. */
const SILENCE_MILLISECONDS = 60e3;
const REFUSED = 4000;
const POLL_MILLISECONDS = 3000;

/** @type {(lagging: boolean) => void} */
function lag(lagging) {
  if (state.lagging === lagging) return;
  state.lagging = lagging;
  redraw();
}

/** @type {WebSocket | undefined} */
let socket;
let attention = "";

/** Tells a shared board's other players what this page attends to, now and after any break. @type {(message: string) => void} */
export function present(message) {
  attention = message;
  if (attention && socket?.readyState === 1) socket.send(attention);
}

/** @type {(detail: object) => unknown} */
const meet = (detail) => events.dispatchEvent(new CustomEvent("present", { detail }));

/** @type {(onLaunch: (game: string) => void) => void} */
export function follow(onLaunch) {
  let timer = 0;
  let failures = 0;

  /** @type {(milliseconds: number) => void} */
  function reconnectIn(milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(connect, milliseconds);
  }

  /** @type {() => void} */
  function connect() {
    if (socket) socket.onclose = null;
    socket?.close();
    if (state.connection === "dead") return;
    socket = new WebSocket(new URL(`api/live?lang=${language()}`, location.href).href.replace(/^http/, "ws"));
    socket.onopen = () => {
      socket?.send(JSON.stringify(identity));
      present(attention);
    };
    socket.onmessage = ({ data }) => {
      const { changed, launched, table, present: company } = JSON.parse(data);
      failures = 0;
      lag(false);
      reconnectIn(SILENCE_MILLISECONDS);
      if (launched) onLaunch(launched);
      if (changed) hear(table);
      if (company) meet(company);
    };
    socket.onclose = ({ code }) => {
      // One break may be a restart. More are a limit, or a proxy that passes no sockets.
      lag(state.lagging || code === REFUSED || failures > 1);
      meet({});
      refresh();
      reconnectIn((code === REFUSED ? 20e3 : Math.min(8000, 500 * 2 ** failures++)) * (0.5 + Math.random()));
    };
    reconnectIn(SILENCE_MILLISECONDS);
  }

  setInterval(() => state.lagging && state.connection === "online" && !document.hidden && refresh(), POLL_MILLISECONDS);
  addEventListener("online", () => {
    refresh();
    connect();
  });
  addEventListener("offline", refresh);
  document.addEventListener("visibilitychange", () => {
    refresh();
    if (!document.hidden) connect(); // a sleeping phone's socket dies without a word
  });
  connect();
}
