import { makeCountOf } from '../../../shared/notation/quantity.js';
import type { Recording } from '../../../shared/review/recording.js';
import { hesitations, wrongTurns } from '../../../shared/review/review.js';
import { formatTime } from '../../locales/format.js';
import type { Chart, Point } from '../../ui/chart/line-chart.js';
import { timeAxis } from '../../ui/chart/time-axis.js';
import type { Lane } from './lanes.js';

/** About one for each pixel of a wide chart. */
const MAX_POINTS = 600;
const MAX_DOTS = 50;

function pointAt(playback: Recording, step: number): Point {
  return [playback.timeAt(step), playback.needed[step]!];
}

function pointsOf(playback: Recording): Point[] {
  const last = playback.moves.length;
  const count = Math.min(last, MAX_POINTS);
  return Array.from({ length: count + 1 }, (_, index) =>
    pointAt(playback, Math.round((index * last) / (count || 1))),
  );
}

/** Moves still needed against time for everyone, with dots where `chosen` lost time. */
export function progressChart(
  lanes: Lane[],
  chosen: Lane,
  endMs: number,
  show: (step: number) => void,
): Chart {
  const { playback } = chosen;
  const dot = (step: number, look: string, title: string): Chart['dots'][number] => ({
    point: pointAt(playback, step),
    look,
    title,
    pick: () => show(step),
  });
  const costliest = wrongTurns(playback).sort((one, other) => other.lostMoves - one.lostMoves);
  const mostNeeded = Math.max(
    ...lanes.map((lane) => lane.playback.needed.reduce((one, other) => Math.max(one, other))),
  );
  return {
    description: 'Moves still needed against time. The review below lists the marked points.',
    x: timeAxis([0, endMs || 1000]),
    y: { domain: [0, mostNeeded], label: (moves) => (Number.isInteger(moves) ? String(moves) : null) },
    stepped: true,
    lines: [...lanes.filter((lane) => lane !== chosen), chosen].map((lane) => ({
      points: pointsOf(lane.playback),
      look: lane === chosen ? 'lane chosen' : 'lane',
      hue: lane.hue,
    })),
    dots: [
      ...hesitations(playback).map(({ step, pauseMs }) =>
        dot(step, 'hesitation', `Paused for ${formatTime(pauseMs)}`),
      ),
      ...costliest
        .slice(0, MAX_DOTS)
        .map(({ step, lostMoves }) => dot(step, 'wrong-turn', `Lost ${makeCountOf(lostMoves, 'move')}`)),
    ],
  };
}

/** The lane whose line passes closest to a point. Of equals, `chosen`. */
export function laneNear([timeMs, moves]: Point, lanes: Lane[], chosen: Lane): Lane {
  const gap = ({ playback }: Lane): number => Math.abs(playback.needed[playback.stepAt(timeMs)]! - moves);
  return lanes.reduce((nearest, lane) => (gap(lane) < gap(nearest) ? lane : nearest), chosen);
}
