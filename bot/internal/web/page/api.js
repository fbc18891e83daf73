// Requests to the bot.
import { load, save } from "./storage.js";
import { language, say } from "./words.js";

/** @type {() => string} */
export const randomName = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** The key says who plays, the browser's secret makes a link its own, and the page's name keeps it from being told of its own moves. */
export const identity = { key: "", browser: String(load("browser") ?? randomName() + randomName()), page: randomName() };
save("browser", identity.browser);

export const [UNREACHED, UNREADABLE, NO_SESSION, FORBIDDEN, GONE, TOO_LARGE, TOO_FAST] = [0, 400, 401, 403, 410, 413, 429];

/** A request that failed, in words for the player. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {{message: string, faults?: number[]}} why
   */
  constructor(status, { message, faults = [] }) {
    super(message);
    this.status = status;
    this.faults = faults;
  }
}

/**
 * @param {"GET" | "POST" | "DELETE"} method
 * @param {string} path below api/
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function call(method, path, body, signal) {
  const headers = { Authorization: `Bearer ${identity.key}`, "Sudoku-Browser": identity.browser, "Sudoku-Page": identity.page, "Content-Type": "application/json", "Accept-Language": language() };
  let response, answer;
  try {
    response = await fetch(`api/${path}`, { method, headers, body: body && JSON.stringify(body), signal });
    answer = await response.json();
  } catch {
    // A proxy's limit answers with a page of its own.
    if (response?.status === TOO_FAST) throw new Refusal(TOO_FAST, { message: say("page.trouble.too-fast") });
    throw new Refusal(UNREACHED, { message: say("page.trouble.unreached") });
  }
  if (!response.ok) throw new Refusal(response.status, answer);
  return answer;
}
