// Gives each player a phone of their own, side by side, so that one person can share a board or fight a duel.
/** @import {View} from "./types.js" */
import { request } from "./api.js";
import { el } from "./dom.js";

/** @type {View} */
const { users } = await request("view");
document.body.append(...users.map(({ id, name }) => el("iframe", { title: name, src: `./?player=${id}` })));
