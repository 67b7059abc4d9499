import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { makeCount, makeDuration, parseCount } from '../../../shared/notation/quantity.js';
import { toast } from '../../ui/toast.js';
import { SPEEDS, type Playback } from './playback.js';

/** A slider's value is a float, so a longer timeline is scrubbed in this many strides. */
const MOST_SLIDER_STEPS = 10_000n;

const speedFormat = new Intl.NumberFormat('en', { notation: 'compact' });

/** The controls under the board: slider, buttons, speed and move number. */
export function transport(playback: Playback): TemplateResult {
  const { moves, movesLeft, playing, speed } = playback;
  const { length } = playback.timeline;
  const button = (icon: string, label: string, press: () => void): TemplateResult =>
    html`<button class="icon ${icon}" aria-label=${label} title=${label} @click=${press}></button>`;
  return html`<div class="transport">
    ${slider(playback)}
    <div class="row spread">
      <span class="buttons">
        ${button('quiet first', 'To the start', () => playback.seek(0n))}
        ${button('quiet back', 'Step back', () => playback.step(-1n))}
        ${button(`primary ${playing ? 'pause' : 'play'}`, playing ? 'Pause' : 'Play', () => playback.toggle())}
        ${button('quiet forward', 'Step forward', () => playback.step(1n))}
        ${button('quiet last', 'To the end', () => playback.seek(length))}
      </span>
      <select
        aria-label="Moves a second"
        @change=${(event: Event) => playback.setSpeed(Number(valueOf(event)))}
      >
        ${SPEEDS.map(
          (one) =>
            html`<option value=${one} .selected=${one === speed}>${speedFormat.format(one)}/s</option>`,
        )}
      </select>
    </div>
    <div class="row spread">
      ${moveNumber(playback)}
      <p class="muted">
        ${moves < length ? `The rest takes ${makeDuration(Number(movesLeft) / speed)} at this speed.` : 'The end.'}
      </p>
    </div>
  </div>`;
}

function valueOf({ target }: Event): string {
  return (target as HTMLInputElement).value;
}

function slider(playback: Playback): TemplateResult {
  const { length } = playback.timeline;
  const steps = length < MOST_SLIDER_STEPS ? length : MOST_SLIDER_STEPS;
  const step = length === 0n ? 0n : (playback.moves * steps + length / 2n) / length;
  return html`<input
    type="range"
    aria-label="Progress"
    aria-valuetext="Move ${makeCount(playback.moves)} of ${makeCount(length)}"
    max=${String(steps)}
    .value=${live(String(step))}
    @input=${(event: Event) => playback.seek((BigInt(valueOf(event)) * length) / steps)}
  />`;
}

function moveNumber(playback: Playback): TemplateResult {
  const last = makeCount(playback.timeline.length);
  const typed = (event: Event): void => {
    const moves = parseCount(valueOf(event).replaceAll(',', ''));
    if (moves === null || moves > playback.timeline.length) toast(`Type a move number from 0 to ${last}.`);
    else playback.seek(moves);
    const field = event.target as HTMLInputElement;
    field.value = makeCount(playback.moves);
    // This gives Space and the arrow keys back to the playback.
    field.blur();
  };
  return html`<span class="row move-number">
    Move
    <input
      aria-label="Move number"
      inputmode="numeric"
      autocomplete="off"
      .style=${`--characters:${last.length}`}
      .value=${makeCount(playback.moves)}
      @focus=${() => playback.pause()}
      @change=${typed}
    />
    <span class="muted">of ${last}</span>
  </span>`;
}
