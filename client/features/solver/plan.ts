import { html } from 'lit';
import { pegLetter } from '../../../shared/notation/position.js';
import { makeCountOf } from '../../../shared/notation/quantity.js';
import { spareOf, targetOf } from '../../../shared/rules/move.js';
import type { Position } from '../../../shared/rules/position.js';
import { movesOfStage, placements, type Placement } from '../../../shared/rules/classic/placements.js';
import { fromTo, nameOfSmallest, smallestDisks, stepList, type Explanation } from './explanation.js';

/** How a position that is no tower gets solved, `moves` moves after `start`. */
export function explainPlan(start: Position, moves: bigint): Explanation {
  const stages = placements(start);
  let current = 0;
  let intoStage = moves;
  for (; current < stages.length && intoStage >= movesOfStage(stages[current]!); current++) {
    intoStage -= movesOfStage(stages[current]!);
  }
  const stage = stages[current];
  const rows = stages.map(
    (one) =>
      html`<b>Disk ${one.disk} ${fromTo(one.move)}</b>
        <span>${makeCountOf(movesOfStage(one), 'move')}</span>`,
  );
  const content = html`
    <p>
      Away from a tower, disk 1 may change direction, so the rule is this:
      <b>place the largest misplaced disk, then move a tower onto it.</b> To free that disk, the smaller ones
      first gather on the spare peg, by the same rule.
    </p>
    <p class="now">
      ${stage ? describe(stage, intoStage === 0n, stages[current + 1]) : 'The tower stands on C.'}
    </p>
    ${stepList('Stages', rows, current)}
  `;
  return { content, marked: !stage ? [] : intoStage === 0n ? [stage.disk] : smallestDisks(stage.disk - 1) };
}

function describe({ disk, move }: Placement, isPlacing: boolean, next: Placement | undefined): string {
  const purpose = next ? `, out of the way of disk ${next.disk}` : '';
  if (isPlacing) return `Place disk ${disk} on ${pegLetter(targetOf(move))}${purpose}.`;
  return `Move ${nameOfSmallest(disk - 1)} from ${pegLetter(spareOf(move))} onto disk ${disk}${purpose}.`;
}
