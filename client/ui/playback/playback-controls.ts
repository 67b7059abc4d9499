import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon, type IconName } from '../icon.js';
import './playback-controls.css';
import type { Playback } from './playback.js';

/** A slider's value is a float, so a longer track is scrubbed in this many strides. */
const MOST_SLIDER_STEPS = 10_000n;

/** What the controls say, which depends on the track's units. */
export interface PlaybackWords {
  slider: string;
  /** The place, for a screen reader. */
  place: string;
  speed: string;
  speeds: [speed: number, words: string][];
}

const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

/** A slider, buttons and a choice of speed. `readout` shows the place, beside them or below. */
export function playbackControls(
  playback: Playback,
  words: PlaybackWords,
  readout: TemplateResult,
): TemplateResult {
  const { playing, speed, track } = playback;
  const button = (name: IconName, label: string, press: () => void, look = 'quiet'): TemplateResult =>
    html`<button class="icon ${look}" aria-label=${label} title=${label} @click=${press}>
      ${icon(name)}
    </button>`;
  return html`<div class="playback-controls">
    ${slider(playback, words)}
    <span class="buttons">
      ${button('first', msg('To the start'), () => playback.seek(0n))}
      ${button('back', msg('Step back'), () => playback.step(-1))}
      ${button(playing ? 'pause' : 'play', playing ? msg('Pause') : msg('Play', { id: 'play-back', desc: 'The opposite of Pause' }), () => playback.toggle(), 'primary')}
      ${button('forward', msg('Step forward'), () => playback.step(1))}
      ${button('last', msg('To the end'), () => playback.seek(track.length))}
    </span>
    <select aria-label=${words.speed} @change=${(event: Event) => playback.setSpeed(Number(valueOf(event)))}>
      ${words.speeds.map(([one, text]) => html`<option value=${one} .selected=${one === speed}>${text}</option>`)}
    </select>
    ${readout}
  </div>`;
}

function slider(playback: Playback, words: PlaybackWords): TemplateResult {
  const { length } = playback.track;
  const steps = length < MOST_SLIDER_STEPS ? length : MOST_SLIDER_STEPS;
  const step = length === 0n ? 0n : (playback.at * steps + length / 2n) / length;
  // The slider's own step may be a millisecond or a billion moves, and neither is of use to someone at the keys.
  const stepByKey = (event: KeyboardEvent): void => {
    if (!event.key.startsWith('Arrow') || event.altKey) return;
    event.preventDefault();
    playback.step(/Right|Up/.test(event.key) ? 1 : -1);
  };
  return html`<input
    type="range"
    aria-label=${words.slider}
    aria-valuetext=${words.place}
    max=${String(steps)}
    .value=${live(String(step))}
    @input=${(event: Event) => playback.seek((BigInt(valueOf(event)) * length) / steps)}
    @keydown=${stepByKey}
  />`;
}
