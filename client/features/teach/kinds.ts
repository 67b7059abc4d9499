// The four things that a teacher can set.
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { PRESET_NAMES, type PresetName } from '../../../shared/events/presets.js';
import { parsePosition } from '../../../shared/notation/position.js';
import { positionPicture } from '../../ui/board/position-picture.js';
import { face } from '../../ui/face.js';
import { presetWords } from '../event/wording.js';

export type Kind = 'race' | PresetName;

export const KINDS: Kind[] = ['race', ...PRESET_NAMES];

/** `deed` is on the button that sets it. */
export function kindWords(): Record<Kind, { name: string; line: string; deed: string }> {
  const { lesson, homework, contest } = presetWords();
  return {
    race: {
      name: msg('Class race'),
      line: msg('Everyone races at once under their real name, and the projector shows who leads.'),
      deed: msg('Host a class'),
    },
    lesson: { ...lesson, deed: msg('Set the lesson') },
    homework: { ...homework, deed: msg('Set the homework') },
    contest: { ...contest, deed: msg('Set the contest') },
  };
}

export function kindPicture(kind: Kind): TemplateResult {
  switch (kind) {
    case 'race':
      return html`${[173, 24, 322].map(face)}`;
    case 'lesson':
      return html`<span class="sequence" translate="no">1, 3, 7, <i>?</i></span>`;
    case 'homework':
      return positionPicture(parsePosition('ACCB'), 3);
    case 'contest':
      return html`<span class="steps"
        >${[391, 162, 108].map((seed) => html`<span>${face(seed)}</span>`)}</span
      >`;
  }
}
