import { msg } from '@lit/localize';
import { html, render, type TemplateResult } from 'lit';
import { action, DOUBLE_CLICK_MS } from './action.js';
import { iconButton } from './icon.js';

/** Shows `content` over the page until it is closed. */
export function openDialog(title: string, content: TemplateResult): HTMLDialogElement {
  const dialog = document.createElement('dialog');
  dialog.setAttribute('aria-label', title);
  // A click outside closes it, but not the second half of the double click that opened it.
  setTimeout(() => dialog.setAttribute('closedby', 'any'), DOUBLE_CLICK_MS);
  dialog.addEventListener('close', () => {
    // A toast outlives the dialog that it was shown over.
    document.querySelector('.notices')!.append(...dialog.querySelectorAll('.toast'));
    dialog.remove();
  });
  render(
    html`<div class="stack">
      <div class="dialog-title">
        <h2>${title}</h2>
        ${iconButton(
          'close',
          msg('Close'),
          action(() => dialog.close()),
        )}
      </div>
      ${content}
    </div>`,
    dialog,
  );
  document.body.appendChild(dialog).showModal();
  return dialog;
}

export interface Confirmation {
  question: string;
  /** What will be lost, and any way to keep it. */
  consequences: TemplateResult;
  /** The words on the button that goes ahead. */
  label: string;
  proceed: () => unknown;
}

/** Asks before what cannot be undone. `confirm()` would stop the page, and its connection with it. */
export function askToConfirm({ question, consequences, label, proceed }: Confirmation): HTMLDialogElement {
  const goAhead = async (): Promise<void> => {
    await proceed();
    dialog.close();
  };
  const dialog: HTMLDialogElement = openDialog(
    question,
    html`${consequences}
      <div class="row">
        <button class="error" @click=${action(goAhead)}>${label}</button>
        <button autofocus @click=${action(() => dialog.close())}>${msg('Cancel')}</button>
      </div>`,
  );
  return dialog;
}
