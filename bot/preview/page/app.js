// Keeps the page in step with the channel.
/** @import {Act, View} from "./types.js" */
import { openActivity } from "./activity.js";
import { request, seat } from "./api.js";
import { openPicker } from "./commands.js";
import { el } from "./dom.js";
import { openLanguages } from "./languages.js";
import { openComposer } from "./members.js";
import { drawMessage } from "./message.js";
import { openForm } from "./sheet.js";

const POLL_MILLISECONDS = 500;
const UNREACHABLE = "The preview has stopped. Start it again and reload.";

const byID = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const log = byID("messages");
const problem = byID("problem");

/** @type {View} */
let view = await request("view");
/** Drawn messages by locale and JSON, so that an unchanged one keeps its open spoiler or select. @type {Map<string, HTMLElement>} */
let drawn = new Map();
let latestRefresh = 0;

/** @returns {Promise<void>} */
async function refresh() {
  const turn = ++latestRefresh;
  const fresh = await request("view").catch(() => null);
  if (turn !== latestRefresh) return;
  if (!fresh) {
    problem.textContent = UNREACHABLE;
    return;
  }
  const hasNewThread = fresh.channels.length !== view.channels.length;
  view = fresh;
  if (hasNewThread) offerChannels();
  const previous = drawn;
  drawn = new Map();
  for (const message of view.messages) {
    const key = view.locale + JSON.stringify(message);
    drawn.set(key, previous.get(key) ?? drawMessage(message, view, act));
  }
  for (const [key, element] of previous) if (!drawn.has(key)) element.remove();
  [...drawn.values()].forEach((element, n) => {
    if (log.children[n] !== element) log.insertBefore(element, log.children[n] ?? null);
  });
}

/** @type {Act} */
async function act(kind, action) {
  problem.textContent = "";
  const newest = view.messages.at(-1)?.id;
  try {
    const { form, activity } = await request(kind, action);
    if (activity) openActivity(activity);
    if (form) openForm(form, act);
  } catch (error) {
    problem.textContent = /** @type {Error} */ (error).message;
  }
  await refresh();
  if (view.messages.at(-1)?.id !== newest) log.parentElement?.scrollTo(0, 0);
}

/**
 * @param {keyof seat} part
 * @param {[value: string, label: string][]} options
 * @returns {void}
 */
function offer(part, options) {
  const select = /** @type {HTMLSelectElement} */ (byID(part));
  select.replaceChildren(...options.map(([value, label]) => el("option", { value, selected: value === seat[part] }, label)));
  select.onchange = () => {
    seat[part] = select.value;
    problem.textContent = "";
    refresh();
  };
}

/** @returns {void} */
function offerChannels() {
  offer("channel", [...view.channels.map(({ id, name }) => /** @type {[string, string]} */ ([id, `# ${name}`])), ["dm", `@ ${view.bot}`]]);
}

offer("player", view.users.map(({ id, name }, n) => [id, n === 0 ? `${name} (admin)` : name]));
offerChannels();
byID("compose").onclick = () => openPicker(view, act);
byID("say").onclick = () => openComposer(act);
byID("languages").onclick = () => openLanguages(view, act);
byID("launch").onclick = () => act("launch", {});
byID("everyone").hidden = window !== parent;
byID("theme").onclick = () => {
  const { style } = document.documentElement;
  const dark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
};

for (;;) {
  await refresh();
  await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
}
