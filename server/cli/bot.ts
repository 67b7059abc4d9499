import { joinRoom, type RoomClient, type RoomView } from '../../client/connection/index.js';
import { CodedError } from '../../shared/coded-error.js';
import { MAX_BOT_PACE, MIN_BOT_PACE } from '../../shared/protocol/limits.js';
import { Refusal } from '../../shared/protocol/refusals.js';
import { sourceOf, targetOf } from '../../shared/rules/move.js';
import { bestMove } from '../../shared/rules/distance.js';

export interface BotOptions {
  pace: string;
  name: string;
}

/** Sits in a room and plays every race in it, until it is stopped or sent away. */
export async function bot(invite: string, options: BotOptions): Promise<void> {
  const pace = Number(options.pace.replace(',', '.'));
  if (!(pace >= MIN_BOT_PACE && pace <= MAX_BOT_PACE)) {
    throw new CodedError('bad_setting', `--pace takes ${MIN_BOT_PACE} to ${MAX_BOT_PACE} moves a second.`);
  }
  const [, site, code] = /^(.+)\/r\/([\w-]+)/.exec(invite.trim()) ?? [];
  const url = site && URL.parse(site.includes('://') ? site : `http://${site}`)?.href;
  if (!url || !code) throw new CodedError('bad_invite', 'An invite looks like http://localhost:3000/r/CODE.');

  const room = await joinRoom(url, code, { name: options.name, bot: true });
  const leave = (): void => void room.leave();
  process.once('SIGINT', leave).once('SIGTERM', leave);
  const refusal = await play(room, 1000 / pace);
  if (refusal.code !== 'left') throw refusal;
}

function play(room: RoomClient, pauseMs: number): Promise<Refusal> {
  let timer: NodeJS.Timeout | undefined;
  let said = '';

  function move(dueAtMs: number): void {
    const { phase, seat, seats, race } = room.state;
    const next = phase === 'racing' && seat !== null ? bestMove(race!, seats[seat]!.position) : null;
    const played = next !== null && room.move(sourceOf(next), targetOf(next)).ok;
    timer = played ? schedule(dueAtMs + pauseMs) : undefined;
  }

  function schedule(dueAtMs: number): NodeJS.Timeout {
    return setTimeout(move, dueAtMs - room.now(), Math.max(dueAtMs, room.now()));
  }

  return new Promise((resolve) => {
    function follow(state: RoomView): void {
      if (state.closedBecause !== null) {
        clearTimeout(timer);
        return resolve(new Refusal(state.closedBecause));
      }
      if (state.phase === 'racing' && state.seat !== null) {
        const startsAtMs = state.race!.startsAtMs + state.seats[state.seat]!.startDelayMs;
        timer ??= schedule(Math.max(room.now(), startsAtMs) + pauseMs);
      }
      const seated = state.people.filter((person) => person.seated);
      const me = seated.find(({ id }) => id === state.you);
      // Whatever is refused here is tried again at the room's next change.
      if (!me && seated.length < state.settings.seats) room.sit().catch(() => undefined);
      if (me && !me.ready && (state.race?.over ?? true)) room.setReady(true).catch(() => undefined);
      const news = describe(state, me !== undefined);
      if (news !== said) console.log((said = news));
    }
    room.subscribe(follow);
    follow(room.state);
  });
}

function describe({ status, phase, code, race, you }: RoomView, seated: boolean): string {
  const racer = race?.racers.find(({ personId }) => personId === you);
  if (status !== 'online') return 'Reconnecting.';
  if (!seated) return `Waiting for a seat in room ${code}.`;
  if (!racer) return `Seated in room ${code}, waiting for the next race.`;
  if (phase !== 'finished') return 'Racing.';
  const time = racer.timeMs === null ? 'unfinished' : `${(racer.timeMs / 1000).toFixed(3)} s`;
  return `Place ${racer.place ?? 'not final'}: ${time}, ${racer.moves} moves.`;
}
