import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import '../../ui/chart/line-chart.js';
import type { Chart, Point } from '../../ui/chart/line-chart.js';
import { timeAxis } from '../../ui/chart/time-axis.js';
import { racerColour, racerMark } from '../../ui/race/racer-mark.js';
import type { RaceHistory, Step } from './race-history.js';

const MAX_POINTS = 300;
const SHORTEST_SPAN_MS = 5000;
/** The time axis grows in leaps of this ratio, so that the lines mostly stand still. */
const GROWTH = 1.4;

function pointsOf(steps: Step[], untilMs: number): Point[] {
  const stride = Math.ceil(steps.length / MAX_POINTS);
  const last = steps.at(-1)!;
  const points = steps
    .filter((step, index) => index % stride === 0 || step === last)
    .map(({ atMs, needed }): Point => [Math.min(atMs, untilMs), needed]);
  return last.needed === 0 ? points : [...points, [untilMs, last.needed]];
}

/** Moves still needed against time for `seats`, with a dot for each change of lead. */
export function liveChart(
  { race, racers, leadChanges, nowMs }: RaceHistory,
  seats: readonly number[],
): TemplateResult {
  const lines = seats.map((seat) => ({
    points: pointsOf(racers[seat]!.steps, nowMs),
    look: '',
    colour: racerColour(seat),
    mark: racerMark(seat),
  }));
  const firstMs = Math.min(nowMs, ...racers.map(({ steps }) => steps[0]!.atMs));
  let spanMs = SHORTEST_SPAN_MS;
  while (firstMs + spanMs < nowMs) spanMs *= GROWTH;
  const mostNeeded = Math.max(
    race.fewestMoves,
    ...lines.flatMap(({ points }) => points.map(([, moves]) => moves)),
  );
  const chart: Chart = {
    description: msg('Moves still needed against time'),
    x: timeAxis([firstMs, firstMs + spanMs]),
    y: { domain: [0, mostNeeded], label: (moves) => (Number.isInteger(moves) ? String(moves) : null) },
    stepped: true,
    lines,
    dots: leadChanges.map(({ atMs, needed, seat }) => ({
      point: [atMs, needed],
      look: 'lead-change',
      title: describeLeadChange(race.racers[seat]!.name),
    })),
  };
  return html`<line-chart .chart=${chart}></line-chart>`;
}

export function describeLeadChange(name: string): string {
  return msg(str`${name} takes the lead`);
}
