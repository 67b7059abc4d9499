import { msg } from '@lit/localize';
import { html } from 'lit';
import type { Position } from '../../../shared/rules/position.js';
import type { Puzzle } from '../../../shared/rules/puzzle.js';
import '../../ui/map/position-map.js';
import type { Explanation } from './explanation.js';
import type { MovePlayback } from './move-playback.js';

/** Enough to cross the map's close-up under any rules. The whole solve is drawn on the map anyway. */
const TRAIL_MOVES = 81n;

export function recentPositions({ track, at }: MovePlayback): Position[] {
  const first = at > TRAIL_MOVES ? at - TRAIL_MOVES : 0n;
  return Array.from({ length: Number(at - first) + 1 }, (_, index) =>
    track.positionAfter(first + BigInt(index)),
  );
}

export function explainMap(puzzle: Puzzle, trail: readonly Position[]): Explanation {
  const content = html`<position-map
      .puzzle=${puzzle}
      .racers=${[{ seat: 0, name: '', trail }]}
    ></position-map>
    <p class="muted">
      ${msg('Every point is a position, and every line a move. The three towers are the corners, and the largest disk’s peg says which third of the map you are in.')}
    </p>`;
  return { content, marked: [] };
}
