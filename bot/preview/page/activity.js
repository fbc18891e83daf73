// Stands in for Discord's client as the host of an Activity. It refuses what Discord documents that it needs and lacks.
import { request } from "./api.js";
import { el } from "./dom.js";

const [HANDSHAKE, FRAME, CLOSE] = [0, 1, 2];
const [ABNORMAL, INVALID_PAYLOAD, INVALID_COMMAND, INVALID_PERMISSIONS] = [1006, 4000, 4002, 4006];

/**
 * @param {{clientID: string, url: string}} activity
 * @returns {void}
 */
export function openActivity({ clientID, url }) {
  const frameID = crypto.randomUUID();
  const frame = el("iframe", { title: "Activity", src: `${url}&frame_id=${frameID}` });
  // As in Discord, this allows no download and no new window.
  frame.sandbox.value = "allow-pointer-lock allow-scripts allow-same-origin allow-forms";
  const hangUp = el("button", { onclick: () => disconnect(ABNORMAL, "The connection was dropped") }, "Drop the connection");
  const leave = el("button", { onclick: () => dialog.close() }, "Leave the Activity");
  const dialog = el("dialog", { className: "activity", ariaLabel: "Activity" }, frame, el("div", {}, hangUp, leave));
  const listening = new AbortController();
  let greeted = false;
  let authenticated = false;

  /** @type {(opcode: number, body: object) => void} */
  const send = (opcode, body) => frame.contentWindow?.postMessage([opcode, body], location.origin);

  /** Nothing but a new handshake is answered after this. @type {(code: number, message: string) => void} */
  function disconnect(code, message) {
    greeted = false;
    send(CLOSE, { code, message });
  }

  /** Discord asks before it opens a link. @type {(href: string) => Promise<boolean>} */
  function askToOpen(href) {
    const open = el("a", { href, target: "_blank", rel: "noreferrer", className: "button style-1", onclick: () => question.close("opened") }, "Visit site");
    const cancel = el("button", { className: "button", onclick: () => question.close() }, "Cancel");
    const question = el("dialog", { ariaLabel: "Leaving Discord" }, el("p", {}, href), el("div", { className: "row" }, cancel, open));
    dialog.append(question);
    question.showModal();
    return new Promise((resolve) => {
      question.onclose = () => {
        question.remove();
        resolve(question.returnValue === "opened");
      };
    });
  }

  /** @type {(body: any) => void} */
  function greet(body) {
    greeted = body.v === 1 && body.encoding === "json" && body.client_id === clientID && body.frame_id === frameID;
    const data = { v: 1, config: { api_endpoint: "//discord.com/api", environment: "production" } };
    if (greeted) send(FRAME, { cmd: "DISPATCH", evt: "READY", nonce: null, data });
    else disconnect(INVALID_PAYLOAD, "Invalid handshake");
  }

  /** @type {(body: {cmd: string, args: any, nonce: string}) => Promise<void>} */
  async function answer({ cmd, args, nonce }) {
    /** @type {(code: number, message: string) => void} */
    const refuse = (code, message) => send(FRAME, { cmd, nonce, evt: "ERROR", data: { code, message } });
    if (cmd === "OPEN_EXTERNAL_LINK") {
      if (!/^https?:/.test(args?.url)) return refuse(INVALID_PAYLOAD, "Invalid payload");
      return send(FRAME, { cmd, nonce, evt: null, data: { opened: await askToOpen(args.url) } });
    }
    if (cmd === "USER_SETTINGS_GET_LOCALE") {
      if (!authenticated) return refuse(INVALID_PERMISSIONS, "Not authenticated or invalid scope");
      return send(FRAME, { cmd, nonce, evt: null, data: { locale: (await request("view")).locale } });
    }
    if (cmd !== "AUTHORIZE" && cmd !== "AUTHENTICATE") return refuse(INVALID_COMMAND, `The stand-in has no ${cmd}`);
    const wellAsked = cmd === "AUTHENTICATE" || (args?.client_id === clientID && args.response_type === "code" && args.scope?.includes("identify"));
    if (typeof nonce !== "string" || !wellAsked) return refuse(INVALID_PAYLOAD, "Invalid payload");
    try {
      const data = await request(cmd.toLowerCase(), args);
      authenticated ||= cmd === "AUTHENTICATE";
      send(FRAME, { cmd, nonce, evt: null, data });
    } catch (error) {
      refuse(INVALID_PAYLOAD, /** @type {Error} */ (error).message);
    }
  }

  addEventListener(
    "message",
    ({ source, data }) => {
      if (source !== frame.contentWindow || !Array.isArray(data)) return;
      if (data[0] === HANDSHAKE) greet(data[1]);
      if (data[0] === FRAME && greeted) answer(data[1]);
      if (data[0] === CLOSE) dialog.close();
    },
    { signal: listening.signal },
  );
  dialog.onclose = () => {
    listening.abort();
    dialog.remove();
  };
  document.body.append(dialog);
  dialog.showModal();
}
