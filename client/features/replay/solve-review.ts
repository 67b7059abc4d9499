import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { makeArrow } from '../../../shared/notation/move.js';
import { makeCountOf } from '../../../shared/notation/quantity.js';
import type { RecordedSeat } from '../../../shared/records/answers.js';
import { UNRANKED } from '../../../shared/records/unranked.js';
import { hesitations, splits, wrongTurns, type Split } from '../../../shared/review/review.js';
import { action } from '../../ui/action.js';
import { formatPace, formatTime } from '../../locales/format.js';
import { saveFile } from '../../app/api.js';
import { emit, LightElement } from '../../ui/light-element.js';
import { nameOfSeat } from '../records/wording.js';
import type { Lane } from './lanes.js';

type Finding = [step: number, what: string, detail: string, figure: string];

function standingOf({ ghost, unranked }: RecordedSeat): string {
  if (ghost) return 'This ghost repeats a solve that was played earlier.';
  return unranked ? `Not ranked. ${UNRANKED[unranked]}` : '';
}

/**
 * One racer's wrong turns, hesitations and splits.
 *
 * @fires review-pick - A finding was chosen. The `detail` is its step.
 */
@customElement('solve-review')
export class SolveReview extends LightElement {
  @property({ attribute: false }) lane!: Lane;
  /** Whose splits the lane's are set against. */
  @property({ attribute: false }) leader!: Lane;

  override render(): TemplateResult {
    const { seat, playback } = this.lane;
    const heading = html`<h2>Review: <bdi>${nameOfSeat(seat)}</bdi></h2>`;
    if (seat.moves === 0)
      return html`${heading}
        <p class="note">No move was made, so there is nothing to review.</p>`;
    const turns = wrongTurns(playback).map(({ step, lostMoves, lostMs }): Finding => [
      step,
      `Move ${step + 1}`,
      `cost ${makeCountOf(lostMoves, 'move')}`,
      formatTime(lostMs),
    ]);
    const pauses = hesitations(playback).map(({ step, pauseMs }): Finding => [
      step,
      `Before move ${step + 1}`,
      '',
      formatTime(pauseMs),
    ]);
    const pace = formatPace(seat.moves, playback.endMs);
    return html`<div class="row spread">
        <div>
          ${heading}
          <p class="note">
            ${makeCountOf(seat.moves, 'move')}, ${pace} a second. The minimum is ${playback.needed[0]}.
            ${standingOf(seat)}
          </p>
        </div>
        <button class="small" @click=${action(() => this.saveMoves())}>Download move list</button>
      </div>
      <div class="findings">
        ${this.renderList('Wrong turns', turns, 'None: no move was wasted.')}
        ${this.renderList('Longest hesitations', pauses, 'None: the pace was even.')}
        ${this.renderList('Splits', this.splitFindings(), 'No large disk was brought home.')}
      </div>`;
  }

  private splitFindings(): Finding[] {
    const leading =
      this.lane === this.leader || this.leader.seat.place === null ? [] : splits(this.leader.playback);
    const gap = ({ disk, atMs }: Split): string => {
      const leadingMs = leading.find((split) => split.disk === disk)?.atMs;
      if (leadingMs === undefined) return '';
      return `${atMs < leadingMs ? '−' : '+'}${formatTime(Math.abs(atMs - leadingMs))} on 1st`;
    };
    return splits(this.lane.playback).map((split) => [
      split.step,
      `Disk ${split.disk} home`,
      gap(split),
      formatTime(split.atMs),
    ]);
  }

  private renderList(title: string, findings: Finding[], none: string): TemplateResult {
    const items = findings.map(
      ([step, what, detail, figure]) =>
        html`<li>
          <button class="quiet" @click=${() => emit(this, 'review-pick', step)}>
            <span>${what}</span> <small>${detail}</small> <b>${figure}</b>
          </button>
        </li>`,
    );
    return html`<section class="card" aria-label=${title}>
      <h3>${title}</h3>
      ${
        items.length > 0
          ? html`<ol>
              ${items}
            </ol>`
          : html`<p class="note">${none}</p>`
      }
    </section>`;
  }

  private saveMoves(): void {
    const { moves, disks } = this.lane.playback;
    saveFile(
      `hanoi-${disks}-disks.txt`,
      new Blob(
        moves.map(({ move }) => `${makeArrow(move)}\n`),
        { type: 'text/plain' },
      ),
    );
  }
}
