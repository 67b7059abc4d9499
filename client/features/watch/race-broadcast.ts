import { msg, str } from '@lit/localize';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { isOut } from '../../../shared/race/ranking.js';
import { towerPeg } from '../../../shared/rules/position.js';
import { RULES } from '../../../shared/rules/rule-sets.js';
import type { RoomClient } from '../../connection/room-client.js';
import type { MatchView } from '../../connection/view.js';
import { formatPace, formatTime, formatTimeLimit } from '../../locales/format.js';
import { describeMoves } from '../../locales/moves.js';
import { action } from '../../ui/action.js';
import { positionPicture } from '../../ui/board/position-picture.js';
import { describeGoal } from '../../ui/board/wording.js';
import '../../ui/game/game-clock.js';
import { hasMap } from '../../ui/map/position-map.js';
import { describePuzzle } from '../../ui/puzzle/wording.js';
import type { PinEvent } from '../../ui/race/pin-button.js';
import '../../ui/race/race-track.js';
import { racerColour, racerMark } from '../../ui/race/racer-mark.js';
import '../../ui/race/results-podium.js';
import '../../ui/race/rival-boards.js';
import { progressOf, shareDone } from '../../ui/race/standings.js';
import { ThrottledRaceElement } from '../../ui/race/throttled-race-element.js';
import { Ticker } from '../../ui/ticker.js';
import { shownName } from '../../ui/player-name.js';
import { headlineOf, podiumOf } from './commentary.js';
import { chooseFeatured, contendersIn, MAX_FEATURED, type Billing } from './contenders.js';
import { describeLeadChange, liveChart } from './live-chart.js';
import { describeRound, matchScore } from './match-score.js';
import './race-broadcast.css';
import { RaceHistory } from './race-history.js';

/** Paces and gaps change even while nobody moves. */
const TICK_MS = 400;
const WRONG_TURN_SHOWN_MS = 1200;
const LEAD_CHANGE_SHOWN_MS = 3000;
/** Boards that were swapped more often than this could not be followed. */
const SHORTEST_SHOT_MS = 4000;
/** More lanes than this in one column cannot be read from the back. */
const MAX_LANES = 20;

/**
 * A race as an audience sees it: who leads and by how much, the boards that matter, the standings, a chart and the
 * map. It knows no room, so the race may be live, recorded or played by bots. No events or CSS properties.
 */
@customElement('race-broadcast')
export class RaceBroadcast extends ThrottledRaceElement {
  /** Tells of each move. It is read once, as the element is put on the page. */
  @property({ attribute: false }) source!: Pick<RoomClient, 'onMove'>;
  /** The race's time, which is negative before the start. */
  @property({ attribute: false }) elapsedMs!: () => number;
  /** Why the boards, the goal and the map are not shown, or null to show them. */
  @property({ attribute: false }) hiddenBecause: string | null = null;
  /** Not reactive, as it is made anew with each `race`. */
  match: MatchView | null = null;
  @state() private pinned: number | null = null;
  @state() private showsAll = false;
  private history?: RaceHistory;
  private featured: number[] = [];
  private billing = new Map<number, Billing | null>();
  private chosenAtMs = -Infinity;
  private unsubscribe?: () => void;
  private readonly ticker = new Ticker(this);

  override connectedCallback(): void {
    super.connectedCallback();
    this.unsubscribe = this.source.onMove((seat, move) => {
      if (this.history?.race.id === this.race.id) this.history.racers[seat]?.play(move, this.elapsedMs());
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.unsubscribe?.();
  }

  protected override get racersShown(): number {
    return MAX_FEATURED;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { race } = this;
    const before = this.history?.race;
    if (race.id !== before?.id) {
      this.history = new RaceHistory(race);
      // A pin stays on its person, whose seat may be another now.
      const personId = before?.racers[this.pinned ?? -1]?.personId;
      const seat = race.racers.findIndex((racer) => racer.personId !== null && racer.personId === personId);
      this.pinned = seat === -1 ? null : seat;
      this.featured = [];
    }
    if (race.racers[this.pinned ?? -1]?.removed) this.pinned = null;
    this.history!.follow(race, this.elapsedMs());
    const isStale = this.featured.length === 0 || performance.now() - this.chosenAtMs > SHORTEST_SHOT_MS;
    if (isStale || changed.has('pinned')) this.feature();
  }

  override render(): TemplateResult {
    const { race, hiddenBecause, pinned } = this;
    if (!race.over) this.ticker.after(TICK_MS);
    const count = race.racers.length;
    const columns = Math.ceil(count / MAX_LANES);
    const looks = [count > 2 && 'ranked', columns > 1 && 'crowd', this.showsEveryone && 'all', race.winner];
    return html`<div
      class="broadcast ${looks.filter(Boolean).join(' ')}"
      .style=${`--lanes:${Math.ceil(count / columns)};--featured:${this.featured.length}`}
      @racer-pin=${this.pin}
    >
      ${this.renderHead()} ${this.renderStage()}
      ${
        this.showsEveryone
          ? nothing
          : html`<div class="graphs">
              ${this.renderChart()}${hiddenBecause === null ? this.renderMap() : nothing}
            </div>`
      }
      ${
        count > 2
          ? html`<div class="standings">
              ${this.isLarge && hiddenBecause === null && !race.over ? this.renderChoice() : nothing}
              <race-track
                .race=${race}
                .columns=${columns}
                .pinned=${this.isLarge ? pinned : undefined}
              ></race-track>
            </div>`
          : nothing
      }
    </div>`;
  }

  private get isLarge(): boolean {
    return this.race.racers.length > MAX_FEATURED;
  }

  private get showsEveryone(): boolean {
    return this.showsAll && this.isLarge && this.hiddenBecause === null && !this.race.over;
  }

  private renderHead(): TemplateResult {
    const { race, match } = this;
    const history = this.history!;
    const { seat, text, gap } = headlineOf(history);
    const change = history.leadChanges.at(-1);
    const isNews = !race.over && change?.seat === seat && history.nowMs - change.atMs < LEAD_CHANGE_SHOWN_MS;
    const about = [
      match && describeRound(match.round, match.rounds),
      describePuzzle({ ...race, disks: race.start.length }),
      race.winner === 'fewest' && msg('Fewest moves win'),
      race.headStarts && msg('Head starts'),
    ];
    const time = race.over ? history.nowMs : this.elapsedMs() < 0 ? 0 : this.elapsedMs;
    return html`<div class="head">
      <p class="about">${about.filter(Boolean).join(' · ')}</p>
      <p class="clock"><game-clock .time=${time}></game-clock><small>${this.describeLimit()}</small></p>
      <p
        class="headline ${isNews ? 'news' : ''}"
        .style=${seat === null ? '' : `--racer:${racerColour(seat)}`}
      >
        <span class="leader"
          >${seat === null ? nothing : racerMark(seat)}<b
            >${isNews ? describeLeadChange(shownName(race.racers[seat]!)) : text}</b
          ></span
        >
        <span class="gap">${gap}</span>
      </p>
      ${this.renderGoal()} ${matchScore(match, race)}
    </div>`;
  }

  private describeLimit(): string {
    const { over, cutoffMs, timeLimitMs } = this.race;
    if (over) return '';
    if (cutoffMs !== null)
      return msg(str`Last stretch: ${formatTime(cutoffMs - this.history!.nowMs + 999, 0)}`);
    return timeLimitMs === null ? '' : msg(str`Limit ${formatTimeLimit(timeLimitMs, 'short')}`);
  }

  private renderGoal(): TemplateResult | typeof nothing {
    const { goal, rules } = this.race;
    const { pegs } = RULES[rules];
    if (towerPeg(goal) !== null || this.hiddenBecause !== null) return nothing;
    return html`<div class="wanted" role="img" aria-label=${describeGoal(goal, pegs)}>
      <b>${msg('Goal')}</b>${positionPicture(goal, pegs.length, { numbered: true })}
    </div>`;
  }

  private renderStage(): TemplateResult {
    const { race, hiddenBecause } = this;
    if (race.over && race.racers.length > 2) {
      return html`<results-podium class="stage" .entries=${podiumOf(race)}></results-podium>`;
    }
    if (hiddenBecause !== null) {
      // A duel has no other standings.
      return html`<div class="stage curtain">
        <p>${hiddenBecause}</p>
        ${race.racers.length > 2 ? nothing : html`<race-track .race=${race}></race-track>`}
      </div>`;
    }
    return html`<rival-boards
      class="stage"
      .race=${race}
      .source=${this.source}
      .featured=${this.showsEveryone ? null : this.featured}
      .pinned=${this.isLarge ? this.pinned : undefined}
      .footer=${this.renderFooter}
    ></rival-boards>`;
  }

  private readonly renderFooter = (seat: number): TemplateResult => {
    const { race, racers, nowMs } = this.history!;
    const racer = race.racers[seat]!;
    const hasStrayed = !race.over && nowMs - racers[seat]!.wrongTurnAtMs < WRONG_TURN_SHOWN_MS;
    const flash = hasStrayed ? html`<p class="wrong-turn"><b>${msg('Wrong turn')}</b></p>` : nothing;
    if (this.showsEveryone) return html`${flash}`;
    const [moves, timeMs] = racer.timeMs === null ? racers[seat]!.lately(nowMs) : [racer.moves, racer.timeMs];
    const pace = formatPace(moves, timeMs);
    const billing = this.billing.get(seat);
    return html`<div class="vitals">
        <span class="progress"><i .style=${`translate:${100 * shareDone(racer, race) - 100}%`}></i></span>
        <b>${race.winner === 'fewest' ? describeMoves(racer.moves) : progressOf(racer, race)}</b>
        <span class="pace">${msg(str`${pace} moves/s`)}</span>
        ${billing ? html`<span class="billing">${describeBilling(billing)}</span>` : nothing}
      </div>
      ${flash}`;
  };

  private renderChart(): TemplateResult {
    const history = this.history!;
    const count = history.leadChanges.length;
    return html`<figure>
      ${liveChart(history, this.featured)}
      <figcaption>
        ${msg('Moves to go')}
        ${this.featured.map((seat) => html`<span>${racerMark(seat)}<bdi>${shownName(this.race.racers[seat]!)}</bdi></span>`)}
        ${count > 0 ? html`<span><i></i>${msg(str`Changes of lead: ${count}`)}</span>` : nothing}
      </figcaption>
    </figure>`;
  }

  private renderMap(): TemplateResult | typeof nothing {
    const { race, featured, pinned } = this;
    if (!hasMap(race)) return nothing;
    // The close-up follows the first. Forty trails would be a scribble, so most racers are only a mark.
    const [subject = 0] =
      pinned === null ? contendersIn(race).filter((seat) => race.racers[seat]!.timeMs === null) : [pinned];
    const seats = [...new Set([subject, ...featured, ...race.racers.keys()])];
    const racers = seats
      .filter((seat) => !isOut(race.racers[seat]!))
      .map((seat) => {
        const { trail } = this.history!.racers[seat]!;
        return {
          seat,
          name: shownName(race.racers[seat]!),
          trail: featured.includes(seat) ? trail : trail.slice(-1),
        };
      });
    return html`<position-map .puzzle=${race} .racers=${racers}></position-map>`;
  }

  private renderChoice(): TemplateResult {
    return html`<div class="row spread">
      <p class="muted">${msg('Press a racer to pin them.')}</p>
      <button
        class="small"
        aria-pressed=${this.showsAll}
        @click=${action(() => (this.showsAll = !this.showsAll))}
      >
        ${msg('All boards')}
      </button>
    </div>`;
  }

  private feature(): void {
    this.billing = chooseFeatured(this.race, this.pinned);
    this.featured = [...this.billing.keys()];
    this.chosenAtMs = performance.now();
  }

  private pin({ detail }: PinEvent): void {
    this.pinned = detail;
    this.showsAll = false;
  }
}

function describeBilling(billing: Billing): string {
  return billing === 'pinned' ? msg('Pinned') : msg('Closest fight');
}
