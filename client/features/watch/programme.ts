import { madeUpName } from '../../../shared/protocol/friendly-name.js';
import { EXHIBITIONS } from '../../../shared/race/exhibition.js';
import { SITE_URL } from '../../app/address.js';
import { language } from '../../app/language.js';
import { request } from '../../connection/api.js';
import type { RaceView, SeatView } from '../../connection/view.js';
import { listLiveRooms, liveShow, rivalry } from './live-show.js';
import { botShow, solveShow } from './recorded-show.js';
import type { Show } from './show.js';

const REVIEW_MS = 1000;
const RESULT_SHOWN_MS = 5000;
/** A race in which no person has moved for this long is left. */
const STALLED_MS = 25_000;
const LIVE_SEARCH_MS = 4000;
/** A race that was left before its end is passed over for this long. */
const PASSED_OVER_MS = 120_000;
/** With a server that takes longer than this, the bots go on. */
const PATIENCE_MS = 4000;

function peopleIn({ racers }: RaceView): SeatView[] {
  return racers.filter(({ personId }) => personId !== null);
}

/** What `/watch` has on, and when it moves on: the best public race if there is one, else a recent solve, else bots. */
export class Programme {
  show: Show | null = null;
  /** By the race's id. */
  private readonly passedOverAtMs = new Map<string, number>();
  private readonly shownSolves = new Set<string>();
  private exhibitions = 0;
  private lastChange = { state: '', atMs: 0 };
  private searchedAtMs = 0;
  /** Counts the searches, so that the answer to one that was overtaken is dropped. */
  private search = 0;
  private isSeeking = false;
  private timer = 0;

  constructor(private readonly changed: () => void) {}

  start(): void {
    this.timer = window.setInterval(() => this.review(), REVIEW_MS);
    void this.next();
  }

  stop(): void {
    clearInterval(this.timer);
    this.search++;
    this.put(null);
  }

  async next(): Promise<void> {
    const { show } = this;
    if (show?.kind === 'live' && show.race?.over === false) this.passedOverAtMs.set(show.race.id, Date.now());
    await this.seek(
      async () => (await this.findLive()) ?? (await this.findSolve()),
      () => botShow(EXHIBITIONS[this.exhibitions++ % EXHIBITIONS.length]!),
    );
  }

  private review(): void {
    // A tab that nobody sees asks the server for nothing.
    if (this.isSeeking || document.hidden) return;
    const race = this.show?.race;
    const stillMs = Date.now() - this.lastChange.atMs;
    if (!race || stillMs > (race.over ? RESULT_SHOWN_MS : STALLED_MS)) void this.next();
    else if (Date.now() - this.searchedAtMs > LIVE_SEARCH_MS) {
      if (this.show?.kind !== 'live') void this.seek(() => this.findLive());
      else if (!race.over) void this.seek(() => this.findLive(rivalry(peopleIn(race).length)));
    }
  }

  /** Puts on what `find` gives. If that is nothing, fails or is late, puts on `otherwise`, or changes nothing. */
  private async seek(find: () => Promise<Show | null>, otherwise?: () => Show): Promise<void> {
    const search = ++this.search;
    this.isSeeking = true;
    const finding = find().catch(() => null);
    const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
    const found = await Promise.race([finding, late]);
    if (search === this.search) {
      this.isSeeking = false;
      this.searchedAtMs = Date.now();
      const show = found ?? otherwise?.();
      if (show) this.put(show);
    }
    void finding.then((show) => show !== this.show && show?.stop());
  }

  private async findLive(rivalryToBeat = -1): Promise<Show | null> {
    for (const [raceId, atMs] of this.passedOverAtMs)
      if (Date.now() - atMs > PASSED_OVER_MS) this.passedOverAtMs.delete(raceId);
    const best = (await listLiveRooms()).find(({ raceId }) => !this.passedOverAtMs.has(raceId!));
    if (!best || rivalry(best.racers) <= rivalryToBeat) return null;
    const show = await liveShow(best.code).catch(() => null);
    // The list is a moment old.
    if (show?.race?.over === false) return show;
    if (show) show.stop();
    else this.passedOverAtMs.set(best.raceId!, Date.now());
    return null;
  }

  /** Each solve has its turn, and then the bots have theirs. */
  private async findSolve(): Promise<Show | null> {
    const { solveIds } = await request({ url: SITE_URL }, 'GET /api/watch/solves');
    const id = solveIds.find((solveId) => !this.shownSolves.has(solveId));
    if (id === undefined) {
      this.shownSolves.clear();
      return null;
    }
    this.shownSolves.add(id);
    const solve = await request({ url: SITE_URL }, 'GET /api/solves/:id', { id });
    const { name } = solve.seat;
    // A player who has just left the leaderboards has no name there. Nobody came here to see one that was typed.
    return name === null ? null : solveShow(solve, madeUpName(name, name, language));
  }

  private put(show: Show | null): void {
    this.show?.stop();
    this.show = show;
    this.lastChange = { state: '', atMs: Date.now() };
    show?.start(() => this.noteChange());
    this.changed();
  }

  /** Only the race's own progress counts, and not who comes and goes in its room. Bots count if they race alone. */
  private noteChange(): void {
    const race = this.show?.race;
    const people = race ? peopleIn(race) : [];
    const movers = people.length > 0 ? people : race?.racers;
    const state = [race?.id, race?.over, movers?.map(({ moves }) => moves)].join();
    if (state !== this.lastChange.state) this.lastChange = { state, atMs: Date.now() };
    this.changed();
  }
}
