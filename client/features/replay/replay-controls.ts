import { html, type TemplateResult } from 'lit';
import { formatTime } from '../../locales/format.js';
import type { ReplayClock } from './replay-clock.js';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

/** Play, pause, scrub and speed. `step` goes one move on or back. */
export function replayControls(clock: ReplayClock, step: (by: 1 | -1) => void): TemplateResult {
  const { timeMs, endMs, playing, speed } = clock;
  const scrub = ({ target }: Event): void => clock.seek((target as HTMLInputElement).valueAsNumber);
  // The slider's own step, a millisecond, is of no use to someone at the keys.
  const stepByKey = (event: KeyboardEvent): void => {
    if (!event.key.startsWith('Arrow') || event.altKey) return;
    event.preventDefault();
    step(/Right|Up/.test(event.key) ? 1 : -1);
  };
  const chooseSpeed = ({ target }: Event): void => {
    clock.speed = SPEEDS[(target as HTMLSelectElement).selectedIndex]!;
  };
  return html`<div class="controls row">
    <button class="primary" @click=${() => (playing ? clock.pause() : clock.play())}>
      ${playing ? 'Pause' : 'Play'}
    </button>
    <button class="icon back" aria-label="Previous move" @click=${() => step(-1)}></button>
    <button class="icon forward" aria-label="Next move" @click=${() => step(1)}></button>
    <input
      type="range"
      aria-label="Time"
      aria-valuetext=${formatTime(timeMs, playing ? 0 : 3)}
      max=${endMs}
      .valueAsNumber=${timeMs}
      @input=${scrub}
      @keydown=${stepByKey}
    />
    <b class="time">${formatTime(timeMs)}</b>
    <select aria-label="Speed" @change=${chooseSpeed}>
      ${SPEEDS.map((one) => html`<option ?selected=${one === speed}>${one}×</option>`)}
    </select>
  </div>`;
}
