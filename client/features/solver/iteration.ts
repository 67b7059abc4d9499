import { msg, str } from '@lit/localize';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { pegLetter } from '../../../shared/notation/position.js';
import { Board, FLOOR } from '../../../shared/rules/board.js';
import { PEGS, sourceOf, spareOf, targetOf, type DiskMove, type Peg } from '../../../shared/rules/move.js';
import type { Puzzle } from '../../../shared/rules/puzzle.js';
import { lettersOf, stepList, type Explanation } from './explanation.js';
import { upcomingMove, type MovePlayback } from './move-playback.js';

const RING_RADIUS = 40;
/** An arc and its head from the top of the ring a third of the way round, clockwise. */
const ARROW = 'M16.9-36.3A40 40 0 0 1 39.8 3.5m-4-6 4 6 4.7-5.5';

/** The two rules that solve a tower with no stack, and how they pick the next move. */
export function explainIteration({ goal }: Puzzle, playback: MovePlayback): Explanation {
  const { track: timeline, at: moves } = playback;
  const upcoming = upcomingMove(playback);
  const position = timeline.positionAfter(moves);
  const { move: first } = timeline.moveAt(1n);
  const round = [sourceOf(first), targetOf(first), spareOf(first)];
  const [circle, largest, peg] = [
    [...round, round[0]!].map(pegLetter).join('→'),
    goal.length,
    pegLetter(goal[0]!),
  ];
  const rules = [
    html`<b>${msg('Odd move')}</b> <span>${msg('Disk 1 goes a peg round.')}</span>`,
    html`<b>${msg('Even move')}</b> <span>${msg('The only other legal one.')}</span>`,
  ];
  const content = html`
    <div class="round">
      ${ring(round, position[0]!, upcoming?.disk === 1)}
      <p>
        ${msg(html`Disk 1 always goes <b>${circle}</b>.`)}
        ${
          largest % 2 === 1
            ? msg(
                str`Each disk circles against the one above it, and disk ${largest} must go straight to ${peg}, so disk 1 circles the same way.`,
              )
            : msg(
                str`Each disk circles against the one above it, and disk ${largest} must go straight to ${peg}, so disk 1 circles the other way.`,
              )
        }
      </p>
    </div>
    ${stepList(msg('The two rules'), rules, upcoming ? Number(moves % 2n) : -1)}
    <p class="now">
      ${upcoming ? whyThisMove(upcoming, new Board(position)) : msg('Only disk 1 can move: the tower stands.')}
    </p>
    ${upcoming ? counter(moves + 1n, position.length, upcoming.disk) : nothing}
  `;
  return { content, marked: upcoming ? [upcoming.disk] : [] };
}

function whyThisMove({ disk, move }: DiskMove, board: Board): string {
  const { from, to } = lettersOf(move);
  if (disk === 1) return msg(str`It is the turn of disk 1, which goes on round, from ${from} to ${to}.`);
  const [spare, beneath] = [pegLetter(spareOf(move)), board.top(targetOf(move))];
  const blocked = msg(str`Disk 1 has just moved, and nothing fits on it at ${spare}.`);
  const forced =
    beneath === FLOOR
      ? msg(str`Of the other two pegs, ${to} is empty, so disk ${disk} must go from ${from} to ${to}.`)
      : msg(
          str`Of the other two pegs, disk ${beneath} on ${to} is larger, so disk ${disk} must go from ${from} to ${to}.`,
        );
  return `${blocked} ${forced}`;
}

/** The pegs in a circle, with disk 1's filled in and the arrow that it is about to follow lit. */
function ring(round: Peg[], smallestOn: Peg, isItsTurn: boolean): TemplateResult {
  const isClockwise = round[1] === (round[0]! + 1) % PEGS.length;
  return html`<svg viewBox="-56 -58 112 104" aria-hidden="true">
    ${PEGS.map((peg) => {
      const here = peg === smallestOn;
      return svg`<g transform="rotate(${peg * 120})">
        <path class=${here && isItsTurn ? 'lit' : ''} transform="scale(${isClockwise ? 1 : -1} 1)" d=${ARROW} />
        <g class=${here ? 'here' : ''} transform="translate(0 ${-RING_RADIUS}) rotate(${peg * -120})">
          <circle r="13" /><text>${pegLetter(peg)}</text>
        </g>
      </g>`;
    })}
  </svg>`;
}

function counter(number: bigint, disks: number, disk: number): TemplateResult {
  const bits = number.toString(2).padStart(disks, '0');
  const binary = html`<code class="bits">${bits.slice(0, -disk)}<mark>1</mark>${'0'.repeat(disk - 1)}</code>`;
  return html`<p class="muted">
    ${msg(html`In binary the next move’s number is ${binary}. Its last 1 is in place ${disk} from the right, and that is the disk that moves.`)}
  </p>`;
}
