// The JSON that the preview's API sends and takes. Numbers named `type` and `style` are Discord's.

/** @typedef {{id: string, name: string}} Named */
/** @typedef {{name: string, value: string | number}} Choice */
/** @typedef {{name?: string}} Emoji */
/** @typedef {{id: string, filename: string, description?: string, content_type: string, size: number}} Attachment */
/** @typedef {{label: string, value: string, description?: string, emoji?: Emoji, default?: boolean}} SelectOption */
/** @typedef {{id: string, title: string, fields: Component[]}} Form */
/** @typedef {{value: string | number | boolean} | {entity: string} | {file: {name: string, data: string}}} Argument */
/** @typedef {(kind: "run" | "press" | "choose" | "submit" | "say" | "app" | "launch" | "locales", action: object) => Promise<void>} Act */

/**
 * @typedef {{type: number, name: string, description: string, required?: boolean, autocomplete?: boolean,
 *   choices?: Choice[], options?: Option[], min_value?: number, max_value?: number,
 *   min_length?: number, max_length?: number}} Option
 * @typedef {{name: string, description: string, options?: Option[]}} Command
 *
 * @typedef {{type: number, custom_id?: string, label?: string, description?: string, style?: number, emoji?: Emoji,
 *   url?: string, disabled?: boolean, placeholder?: string, options?: SelectOption[], max_values?: number,
 *   value?: string, required?: boolean, min_length?: number, max_length?: number, components?: Component[]}} Component
 *
 * @typedef {{title?: string, description?: string, url?: string, timestamp?: string, color?: number,
 *   author?: {name: string}, footer?: {text: string}, image?: {url: string}, thumbnail?: {url: string},
 *   fields?: {name: string, value: string}[]}} Embed
 *
 * @typedef {{id: string, content: string, embeds: ?Embed[], components: ?Component[], attachments: ?Attachment[],
 *   timestamp: string, edited_timestamp: ?string, private: boolean, loading: boolean,
 *   author: string, asker: string, command: string}} Message
 *
 * @typedef {{bot: string, locale: string, guildLocale: string, locales: string[], users: Named[], channels: Named[], roles: Named[],
 *   commands: Command[], apps: Command[], messages: Message[]}} View
 */

export {};
