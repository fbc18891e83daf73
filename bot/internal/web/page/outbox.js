// Keeps strokes until the server has them. Each page numbers its own under a name of its own, and the
// server takes each number once. So any tab may send what another left behind, or is sending too.
/** @import {BoardEvent, Stroke, Table} from "./types.js" */
import { randomName } from "./api.js";
import { load, namesFrom, save } from "./storage.js";

/** @typedef {{writer: string, player: string, game: string, begun: number, first: number, strokes: Stroke[]}} Queue */

const FOLDER = "outbox:";
/** The bot deletes a game that has been left for as long. */
const KEPT_MILLISECONDS = 90 * 24 * 3600e3;
/** These keep a batch well within what the server reads. */
const [MOST_STROKES, MOST_MOVES] = [50, 3000];

/** This page's queues, by game. @type {Map<string, Queue>} */
const own = new Map();
/** The last stroke that is known to have arrived, by writer. @type {Map<string, number>} */
const arrived = new Map();

/** Whether strokes would outlast this page. */
export let durable = true;

/** @type {(table: Table) => Queue} */
function ownQueue({ id, player }) {
  const queue = own.get(id) ?? { writer: randomName(), player, game: id, begun: 0, first: 1, strokes: [] };
  own.set(id, queue);
  return queue;
}

/** Returns the ID for this page's next stroke. @type {(table: Table) => string} */
export function nextID(table) {
  const { writer, first, strokes } = ownQueue(table);
  return `${writer}:${first + strokes.length}`;
}

/** @type {(table: Table, event: BoardEvent) => void} */
export function add(table, event) {
  const queue = ownQueue(table);
  if (queue.strokes.length === 0) queue.begun = Date.now();
  const at = Math.max(Date.now(), queue.strokes.at(-1)?.at ?? 0);
  queue.strokes.push({ ...event, at, made: at + (table.skew ?? 0), seen: table.log?.length ?? 0 });
  durable = save(FOLDER + queue.writer, queue);
}

/** Gives IDs to strokes that were kept without. An undo among those can only be of another of them. @type {(queue: Queue) => Queue} */
function named(queue) {
  /** @type {string[][]} */
  const [done, undone] = [[], []];
  for (const [n, stroke] of queue.strokes.entries()) {
    if (stroke.id) break;
    Object.assign(stroke, { id: `${queue.writer}:${queue.first + n}`, made: stroke.at });
    if (stroke.kind === "undo" || stroke.kind === "redo") {
      const [from, to] = stroke.kind === "undo" ? [done, undone] : [undone, done];
      stroke.target = from.pop();
      if (stroke.target) to.push(stroke.target);
    } else {
      done.push(stroke.id);
      undone.length = 0;
    }
  }
  return queue;
}

/** @type {(queue: Queue) => Queue} */
function remainder(queue) {
  const done = Math.min(queue.strokes.length, Math.max(0, (arrived.get(queue.writer) ?? 0) - queue.first + 1));
  return { ...queue, first: queue.first + done, strokes: queue.strokes.slice(done) };
}

/** @type {() => Queue[]} */
function allQueues() {
  const names = new Set([...own.values()].map(({ writer }) => FOLDER + writer));
  const others = namesFrom(FOLDER).flatMap((name) => (names.has(name) ? [] : (load(name) ?? [])));
  return [...others.map(named), ...own.values()];
}

/**
 * Returns what a player has yet to send, in the order in which it was made: a queue is cut where another tab's stroke comes between.
 * @type {(player?: string) => Queue[]}
 */
export function waiting(player) {
  const strokes = allQueues()
    .map(remainder)
    .filter((queue) => queue.player === player)
    .flatMap((queue) => queue.strokes.map((stroke, n) => ({ queue, stroke, number: queue.first + n })))
    .sort((a, b) => a.stroke.at - b.stroke.at);
  /** @type {Queue[]} */
  const runs = [];
  for (const { queue, stroke, number } of strokes) {
    if (runs.at(-1)?.writer !== queue.writer) runs.push({ ...queue, first: number, strokes: [] });
    runs[runs.length - 1].strokes.push(stroke);
  }
  return runs;
}

/** @type {(queue: Queue) => {writer: string, first: number, strokes: Stroke[]}} */
export function batchOf({ writer, first, strokes }) {
  let moves = 0;
  return { writer, first, strokes: strokes.slice(0, MOST_STROKES).filter((stroke) => (moves += stroke.moves?.length ?? 0) <= MOST_MOVES) };
}

/**
 * Lets go of what a table has taken, or can no longer take. It returns the events that waiting strokes have become.
 * @type {(table: Table) => BoardEvent[]}
 */
export function confirm({ id, player, log = [], finish, full }) {
  const queues = allQueues().filter((queue) => queue.game === id && queue.player === player);
  const awaited = new Set(queues.flatMap((queue) => remainder(queue).strokes.map((stroke) => stroke.id)));
  for (const { writer } of queues) {
    const last = log.findLast((event) => event.id.startsWith(`${writer}:`));
    if (last) arrived.set(writer, Math.max(Number(last.id.split(":")[1]), arrived.get(writer) ?? 0));
  }
  discard((queue) => Boolean(finish || full) && queue.game === id);
  return log.filter((event) => awaited.has(event.id));
}

/** @type {(hopeless: (queue: Queue) => boolean) => void} */
export function discard(hopeless) {
  for (const queue of allQueues()) {
    if (hopeless(queue) || Date.now() - queue.begun > KEPT_MILLISECONDS) arrived.set(queue.writer, queue.first + queue.strokes.length - 1);
    const left = remainder(queue);
    if (own.get(queue.game) === queue) own.set(queue.game, left);
    if (left.strokes.length === 0) save(FOLDER + queue.writer, undefined);
  }
}
