import { html, type TemplateResult } from 'lit';

/** Gives the keys back to the game. */
function leaveOnEnter({ key, target }: KeyboardEvent): void {
  if (key === 'Enter') (target as HTMLElement).blur();
}

/** A whole number from 1 to `most`, typed or stepped. `noun` is plural: `disks`. */
export function stepper(
  noun: string,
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
  return html`<span class="stepper">
    <button
      type="button"
      class="quiet icon minus"
      aria-label="Fewer ${noun}"
      @click=${() => choose(value - 1)}
    ></button>
    <input
      type="number"
      aria-label="Number of ${noun}"
      min="1"
      max=${most}
      .value=${String(value)}
      @change=${typed}
      @keydown=${leaveOnEnter}
    /><span class="noun" aria-hidden="true">${value === 1 ? noun.slice(0, -1) : noun}</span>
    <button
      type="button"
      class="quiet icon plus"
      aria-label="More ${noun}"
      @click=${() => choose(value + 1)}
    ></button>
  </span>`;
}
