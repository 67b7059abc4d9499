// A process full of clients, driven by rig.ts. Times are the system's monotonic ones, so they compare across processes.
import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { sourceOf, targetOf } from '../../shared/rules/move.js';
import { tower } from '../../shared/rules/position.js';
import { IterativeSolver } from '../../shared/rules/classic/iterative.js';
import { inBatches } from './figures.js';

const DISKS = 12;
const MEAN_PAUSE_MS = 125;
/** Longer than any run, so that a load that is forgotten still ends. */
const LIFETIME_MS = 480_000;

const { enter } = await import(process.argv[2]);
const nowMs = () => Number(process.hrtime.bigint()) / 1e6;
const racers = [];
/** For each seat, by `code seat`: when each move was made, and when which move was seen. */
const log = { made: {} as Record<string, number[]>, seen: {} as Record<string, number[]> };
let moves = 0;
const sockets: Socket[] = [];
subscribe('net.client.socket', ({ socket }) => sockets.push(socket));

function recorder(codeOf: () => string, ownSeat: number | null) {
  const lists: number[][] = [];
  return (seat: number, number: number) => {
    if (seat !== ownSeat) (lists[seat] ??= log.seen[`${codeOf()} ${seat}`] ??= []).push(number, nowMs());
  };
}

const commands = {
  /** Seats go round `urls`, so that with several the first holds the room and the others forward. */
  open: ({ urls, rooms, seats }) =>
    inBatches(rooms, async () => {
      let code = null;
      for (let seat = 0; seat < seats; seat++) {
        const racer = await enter(urls[seat % urls.length], code, {
          disks: DISKS,
          seats,
          onSeen: recorder(() => code, seat),
        });
        code = racer.code;
        racers.push({ ...racer, seat, made: (log.made[`${code} ${seat}`] = []) });
      }
      return code;
    }),

  watch: async ({ url, code, watchers }) => {
    await inBatches(watchers, () => enter(url, code, { watch: true, onSeen: recorder(() => code, null) }));
  },

  /** Starts all the rooms that are waiting, or only so many. */
  play: async ({ rooms = Infinity } = {}) => {
    const waiting = racers.filter(({ isPlaying }) => !isPlaying);
    const codes = [...new Set(waiting.map(({ code }) => code))].slice(0, rooms);
    const starters = waiting.filter(({ code }) => codes.includes(code));
    await Promise.all(starters.filter(({ seat }) => seat === 0).map((racer) => racer.start()));
    await Promise.all(starters.map((racer) => racer.racing()));
    for (const racer of starters) {
      const solver = new IterativeSolver(tower(DISKS));
      const step = () => {
        const move = solver.next()!;
        racer.made.push(nowMs());
        racer.move(sourceOf(move), targetOf(move));
        moves++;
        setTimeout(step, MEAN_PAUSE_MS * (0.4 + 1.2 * Math.random()));
      };
      racer.isPlaying = setTimeout(step, MEAN_PAUSE_MS * Math.random());
    }
  },

  count: () => ({
    moves,
    nowMs: nowMs(),
    loadUs: process.cpuUsage().user + process.cpuUsage().system,
    bytes: sockets.reduce((sum, { bytesRead }) => sum + bytesRead, 0),
  }),
  report: () => log,
};

process.on('message', async ([name, options]) => process.send!((await commands[name](options)) ?? null));
process.on('disconnect', () => process.exit());
setTimeout(() => process.exit(1), LIFETIME_MS);
process.send!('ready');
