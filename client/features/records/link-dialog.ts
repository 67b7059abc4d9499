import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { Category } from '../../../shared/records/category.js';
import { copyField } from '../../ui/copy-field.js';
import { openDialog } from '../../ui/dialog.js';
import { fetchInvite } from '../invite/invite-link.js';
import './link-dialog.css';

/**
 * Shows a page's address as other devices reach it, to copy or to scan. `more` goes below it.
 * The window hears `link-closed` afterwards, by when the link may have been used.
 */
export async function showLink(
  title: string,
  explanation: string,
  path: string,
  more?: (link: string, close: () => void) => TemplateResult,
): Promise<void> {
  void import('../../ui/qr-code.js');
  const { link, localOnly } = await fetchInvite(path);
  const dialog: HTMLDialogElement = openDialog(
    title,
    html`<div class="link-dialog stack">
      <p>${explanation}</p>
      <div class="row">
        <input readonly aria-label=${msg('Link')} .value=${link} />
        <button class="primary" autofocus @click=${() => copyField(dialog.querySelector('input')!)}>
          ${msg('Copy link')}
        </button>
      </div>
      <qr-code .link=${link}></qr-code>
      ${more?.(link, () => dialog.close())}
      ${localOnly ? html`<p class="muted">${msg(html`This link works only on this computer. To let others in, start the server with <code>npm run lan</code>.`)}</p>` : nothing}
    </div>`,
  );
  dialog.addEventListener('close', () => dispatchEvent(new Event('link-closed')));
}

export function showChallenge(solveId: string, { day }: Category): Promise<void> {
  const explanation =
    day === null
      ? msg('Whoever opens this link can watch your solve and race its ghost, at any time.')
      : msg(
          'Whoever opens this link can watch your solve and race its ghost. Until the puzzle’s day is over, they must have their own try first.',
        );
  return showLink(msg('Beat my time'), explanation, `solve/${solveId}`);
}
