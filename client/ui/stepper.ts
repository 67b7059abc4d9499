import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { plural } from '../locales/plural.js';
import { iconButton } from './icon.js';

/** Gives the keys back to the game. */
function leaveOnEnter({ key, target }: KeyboardEvent): void {
  if (key === 'Enter') (target as HTMLElement).blur();
}

type Counted = 'disks' | 'seats' | 'rounds';

function wordsFor(noun: Counted, count: number): [fewer: string, field: string, more: string, unit: string] {
  switch (noun) {
    case 'disks':
      return [
        msg('Fewer disks'),
        msg('Number of disks'),
        msg('More disks'),
        plural(count, msg('disk'), msg('disks')),
      ];
    case 'seats':
      return [
        msg('Fewer seats'),
        msg('Number of seats'),
        msg('More seats'),
        plural(count, msg('seat'), msg('seats')),
      ];
    case 'rounds':
      return [
        msg('Fewer rounds'),
        msg('Number of rounds'),
        msg('More rounds'),
        plural(count, msg('round'), msg('rounds')),
      ];
  }
}

/** A whole number from 1 to `most`, typed or stepped. */
export function stepper(
  noun: Counted,
  value: number,
  most: number,
  change: (value: number) => void,
): TemplateResult {
  const choose = (wanted: number): void => {
    const allowed = Math.max(1, Math.min(most, Math.round(wanted)));
    if (allowed !== value) change(allowed);
  };
  const typed = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    const wanted = field.valueAsNumber;
    // The field shows a number only once its owner has taken it.
    field.valueAsNumber = value;
    if (!Number.isNaN(wanted)) choose(wanted);
  };
  const [fewer, label, more, unit] = wordsFor(noun, value);
  return html`<span class="stepper">
    ${iconButton('minus', fewer, () => choose(value - 1))}
    <input
      type="number"
      aria-label=${label}
      min="1"
      max=${most}
      .value=${String(value)}
      @change=${typed}
      @keydown=${leaveOnEnter}
    /><span class="noun" aria-hidden="true">${unit}</span>
    ${iconButton('plus', more, () => choose(value + 1))}
  </span>`;
}
