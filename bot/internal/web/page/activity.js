// Signs in from inside Discord's frame. Each message is [opcode, body].
import { Refusal, UNREACHED, call, randomName } from "./api.js";
import { say } from "./words.js";

const [HANDSHAKE, FRAME, CLOSE] = [0, 1, 2];
const HOSTS = /^(https:\/\/((ptb|canary)\.)?discord(app)?\.com|null)$/;
/** For an answer that needs no word from the player. */
const PATIENCE_MILLISECONDS = 15e3;
/** The board is not held up for longer by the question of its language. */
const LOCALE_MILLISECONDS = 2000;

const query = new URLSearchParams(location.search);
export const inActivity = query.has("frame_id");

/** @type {() => Window} */
const host = () => window.parent.opener ?? window.parent;

/** @type {(hear: (opcode: number, frame: any) => void, signal?: AbortSignal) => void} */
function listen(hear, signal) {
  addEventListener("message", ({ origin, data }) => (origin === location.origin || HOSTS.test(origin)) && Array.isArray(data) && hear(data[0], data[1]), { signal });
}

/** After a CLOSE, which may come at any time, Discord answers nothing but a new handshake. */
let connected = false;
if (inActivity) listen((opcode) => (connected &&= opcode !== CLOSE));

/**
 * Sends a message, and resolves with the data of the frame that answers it.
 * @param {number} opcode
 * @param {object} body
 * @param {(frame: any) => boolean} answers
 * @param {AbortSignal} [patience]
 * @returns {Promise<any>}
 */
function converse(opcode, body, answers, patience) {
  const listening = new AbortController();
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Refusal(UNREACHED, { message: say("page.entry.discord-silent") }));
    if (opcode !== HANDSHAKE && !connected) return fail();
    patience?.addEventListener("abort", fail);
    listen((kind, frame) => {
      if (kind === CLOSE) fail();
      else if (kind === FRAME && answers(frame)) (frame.evt === "ERROR" ? fail : resolve)(frame.data);
    }, listening.signal);
    host().postMessage([opcode, body], document.referrer || "*");
  }).finally(() => listening.abort());
}

/** @type {(cmd: string, args: object, patience?: AbortSignal) => Promise<any>} */
function command(cmd, args, patience) {
  const nonce = randomName();
  return converse(FRAME, { cmd, args, nonce }, (frame) => frame.nonce === nonce, patience);
}

/** @typedef {{key: string, game?: string, offered?: boolean}} Admission */

/** @type {Promise<Admission> | undefined} */
let ahead;

/** Begins the sign-in that the next call of signIn answers with. @type {() => Promise<Admission>} */
export const signInAhead = () => (ahead = signInAnew());

/** @type {() => Promise<Admission>} */
export function signIn() {
  const signingIn = ahead ?? signInAnew();
  ahead = undefined;
  return signingIn;
}

/** Discord tells it only after a sign-in. @type {() => Promise<string>} */
export const askLocale = async () => (await command("USER_SETTINGS_GET_LOCALE", {}, AbortSignal.timeout(LOCALE_MILLISECONDS))).locale;

/** @type {() => Promise<Admission>} */
async function signInAnew() {
  const { clientID } = await call("GET", "activity");
  const greeting = { v: 1, encoding: "json", client_id: clientID, frame_id: query.get("frame_id") };
  if (!connected) await converse(HANDSHAKE, greeting, (frame) => frame.evt === "READY", AbortSignal.timeout(PATIENCE_MILLISECONDS));
  connected = true;
  const { code } = await command("AUTHORIZE", { client_id: clientID, response_type: "code", prompt: "none", scope: ["identify"] });
  const admitted = await call("POST", "activity", { code, instance: query.get("instance_id") });
  await command("AUTHENTICATE", { access_token: admitted.accessToken }, AbortSignal.timeout(PATIENCE_MILLISECONDS));
  return admitted;
}

/** Has Discord open one of this site's addresses in the browser, once the player agrees. @type {(path: string) => Promise<void>} */
export async function openOutside(path) {
  if (!connected) await signIn();
  await command("OPEN_EXTERNAL_LINK", { url: new URL(path, location.href).href });
}
