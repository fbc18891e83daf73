// The sheet that slides over the channel: the bot's forms, and the frame for commands.
/** @import {Act, Form} from "./types.js" */
import { el } from "./dom.js";

const PARAGRAPH = 2;
const sheet = /** @type {HTMLDialogElement} */ (document.getElementById("sheet"));

/**
 * @param {string} title
 * @param {HTMLElement[]} body
 * @param {() => void} [submit] without it, the sheet has only Cancel
 * @returns {void}
 */
export function openSheet(title, body, submit) {
  const buttons = el(
    "div",
    { className: "row" },
    el("button", { type: "button", className: "button", onclick: () => sheet.close() }, "Cancel"),
    submit && el("button", { type: "submit", className: "button style-1" }, "Submit"),
  );
  const form = el("form", { method: "dialog", onsubmit: submit }, el("h2", { id: "sheet-title" }, title), ...body, buttons);
  sheet.close();
  sheet.replaceChildren(form);
  sheet.showModal();
}

/**
 * @param {string} name
 * @param {string | undefined} description
 * @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} input
 * @returns {HTMLElement}
 */
export function labelled(name, description, input) {
  return el("label", {}, el("b", {}, name, input.required && " *"), description && el("small", {}, description), input);
}

/**
 * @param {Form} form
 * @param {Act} act
 * @returns {void}
 */
export function openForm(form, act) {
  const inputs = form.fields.map((field) => {
    const properties = {
      name: field.custom_id,
      value: field.value,
      placeholder: field.placeholder,
      required: field.required ?? true,
      minLength: field.min_length,
      maxLength: field.max_length ?? 4000,
    };
    return field.style === PARAGRAPH ? el("textarea", { ...properties, rows: 9 }) : el("input", properties);
  });
  openSheet(
    form.title,
    form.fields.map((field, n) => labelled(field.label ?? "", field.description, inputs[n])),
    () => act("submit", { control: form.id, values: inputs.map((input) => input.value) }),
  );
}
