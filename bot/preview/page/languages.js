// The languages that Discord is set to: the player's own, and the server's.
/** @import {Act, View} from "./types.js" */
import { el } from "./dom.js";
import { labelled, openSheet } from "./sheet.js";

/**
 * @param {View} view
 * @param {Act} act
 * @returns {void}
 */
export function openLanguages(view, act) {
  const names = new Intl.DisplayNames("en", { type: "language" });
  const [own, server] = [["locale", view.locale], ["guild-locale", view.guildLocale]].map(([name, present]) =>
    el("select", { name }, ...view.locales.map((value) => el("option", { value, selected: value === present }, names.of(value) ?? value))),
  );
  const fields = [labelled("This player's", "For private replies and the Activity", own), labelled("The server's", "For posts that everyone sees", server)];
  openSheet("Languages", fields, () => act("locales", { values: [own.value, server.value] }));
}
