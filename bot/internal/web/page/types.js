// The shapes that the server sends and takes. A cell is counted from 0 in reading order, and a set of digits has 1 as its lowest bit.

/**
 * A game as the server last told it. Grids have a character for each cell, and times are in seconds.
 * @typedef {object} Table
 * @property {string} id
 * @property {string} player
 * @property {string} playerName
 * @property {string} [watching] why this browser may only look, and how to play
 * @property {string} name
 * @property {string} facts
 * @property {boolean} draft
 * @property {string} remarks
 * @property {string} puzzle the ID of its rules and givens
 * @property {Layout} [layout] unless it is classic
 * @property {boolean} [sameLayout] in place of one that the page has
 * @property {string} givens
 * @property {string} entries
 * @property {number[]} centres
 * @property {number[]} corners
 * @property {number[]} colours
 * @property {boolean} filled
 * @property {number[]} [noted] a list of cells
 * @property {number} [from] the place in the log of the first of the events
 * @property {BoardEvent[]} [events] those that the page lacked
 * @property {string} [cursor] tells the server which events the page has
 * @property {boolean} [full] whether the log takes no more
 * @property {number} [now] the server's time, in Unix milliseconds
 * @property {BoardEvent[]} [log] all the events, which the page puts together
 * @property {number} [skew] what the page adds to this device's time to get the server's
 * @property {number} clock
 * @property {number} penalty
 * @property {number} price
 * @property {Party} [party] on a shared board
 * @property {Duel} [duel]
 * @property {{title?: string, solved: boolean, struck: boolean, lines?: string[], card: boolean, ranking: boolean}} [finish]
 */

/**
 * The players of a shared board, who are numbered from 1.
 * @typedef {object} Party
 * @property {number} me
 * @property {number} host
 * @property {Seat[]} seats
 * @property {number[]} authors who placed each cell's digit, or 0
 * @property {Overwrite[]} [overwrites]
 * @property {{id: string, by: number, way: number, grade: number}} [hint] the one that stands for all
 */

/** @typedef {{player: number, name: string, initial: string, colour: number, state: "playing" | "left" | "removed", placed: number, removable?: boolean}} Seat */
/** @typedef {{id: string, cell: number, by: number, text: string}} Overwrite A digit of this player's that another changed. */
/** @typedef {{player: number, cells: number[], pointed: number[]}} Presence What one of another player's pages has selected, and points at. */

/**
 * @typedef {object} Duel
 * @property {string} rival
 * @property {number} cells how many there are to fill
 * @property {number} filled
 * @property {number} rivalFilled
 * @property {string} [standing] news that the game's own finish does not carry
 * @property {"open" | "offered" | "asked" | "agreed"} [rematch] it is offered by this player, and asked by the rival
 * @property {string} [next] this player's game in the rematch
 * @property {number} startsIn
 */

/**
 * A board is never changed: each stroke makes a new one.
 * @typedef {object} Board
 * @property {number[]} givens
 * @property {number[]} entries
 * @property {number[]} centres
 * @property {number[]} corners
 * @property {number[]} colours
 * @property {boolean} filled whether the centre marks began as every candidate
 * @property {number[]} noted 1 for a cell whose centre marks the player has begun from nothing since
 * @property {number[]} authors who placed each digit, on a shared board
 * @property {number} [me] this player's number there
 * @property {BoardEvent[]} log the events that all this is the fold of
 */

/** @typedef {[kind: number, cell: number, digit: number]} Move */
/** @typedef {{id: string, kind: "play" | "fill" | "undo" | "redo" | "start" | "echo", moves?: Move[], target?: string, by?: number}} BoardEvent */
/**
 * A stroke is an event that the server has yet to confirm. `at` orders those of several tabs, `made` is the same time
 * by the server's clock, and `seen` is how many confirmed events the page had.
 * @typedef {BoardEvent & {at: number, made: number, seen?: number}} Stroke
 */
/** @typedef {"digit" | "corner" | "centre" | "colour"} Mode */

/** @typedef {[x: number, y: number]} Point In hundredths of a cell, as every measure of a shape is. */

/**
 * A shape and its style, as bot/render/shape describes them.
 * @typedef {object} Shape
 * @property {string} name
 * @property {"label" | "disc" | "diamond" | "box" | "wash" | "path" | "curve" | "line" | "tile"} form
 * @property {boolean} [under]
 * @property {Point} [span]
 * @property {number} [angle]
 * @property {boolean} [left]
 * @property {boolean} [right]
 * @property {boolean} [flat]
 * @property {string} [halo]
 * @property {Point} at
 * @property {Point} to
 * @property {Point} [bend]
 * @property {Point[][]} [lines]
 * @property {number} [radius]
 * @property {string} [fill]
 * @property {string} [stroke]
 * @property {number} [width]
 * @property {number} [dash]
 * @property {number} [gap]
 * @property {boolean} [head]
 * @property {string} [text]
 * @property {string} [ink]
 * @property {"medium" | "bold" | "italic"} [font]
 * @property {number} [size]
 * @property {boolean} [struck]
 * @property {number} [cell]
 * @property {number} [digit] of the candidate in that cell, if it marks one
 * @property {number} [scale] the page's own, for a shape with text
 */

/**
 * What a puzzle's rules make of the grid.
 * @typedef {object} Layout
 * @property {number} size
 * @property {number[][]} regions
 * @property {Shape[]} shapes
 * @property {{left: number, top: number, right: number, bottom: number}} margin
 * @property {{usual: Point[], tight: Point[], usualScale: number, tightScale: number}} keypad each candidate's place, from its cell's centre
 * @property {number[]} cornered the cells that take the tight keypad
 * @property {Ruleset} [rules] unless they are classic
 */

/** @typedef {{about: string, guest?: {link: string, label: string, unrated: string, noHint: string, noCheck?: string}, statement: string[], clues: Clue[], spoken: string[]}} Ruleset A variant's sentences, its clues and houses, and what is said of each cell's. */

/**
 * @typedef {object} Clue
 * @property {string} kind
 * @property {string} name
 * @property {number[]} [cells]
 * @property {number[][]} [lines]
 * @property {number[]} [values]
 * @property {number[][]} [groups] of cells that differ
 * @property {[number, number][]} [pairs]
 * @property {number[]} [partners] for each digit in the first cell of a pair, the set that the second may have
 * @property {Record<string, number>} [limits] the set that a cell may have
 */

/** @typedef {{cells: number[], digit: number}} Node A digit in one of some cells. */
/** @typedef {{from: Node, to: Node, kind: "true" | "false" | "strong" | "weak"}} Link */

/**
 * @typedef {object} LessonPage
 * @property {number} grade
 * @property {string} title
 * @property {string} gist the move itself, on its first page
 * @property {string} text
 * @property {string} groundwork what routine steps have removed before it
 * @property {boolean} routine
 * @property {string} grid
 * @property {number[] | null} pencil
 * @property {Shape[]} shapes
 * @property {Link[]} [links] one for each curve among the shapes
 * @property {number[]} faults a list of cells
 */

/**
 * @typedef {object} Lesson
 * @property {string} id
 * @property {LessonPage[]} pages
 * @property {number} opening the page to show first
 * @property {string} remark
 * @property {boolean} more
 * @property {number} price of more
 * @property {number} way
 * @property {boolean} another
 * @property {number} wayPrice
 */

/**
 * A lesson that is open.
 * @typedef {object} Reading
 * @property {Lesson} lesson
 * @property {number} page
 * @property {boolean} unfolded whether paging takes in the routine steps
 * @property {number} links how many of the page's links have been stepped through, or 0 to show them all
 * @property {Board} board as it was when the lesson was asked for
 */

export {};
