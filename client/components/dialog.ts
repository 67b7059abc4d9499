import { html, render, type TemplateResult } from 'lit';

/** Shows `content` over the page until it is closed. */
export function openDialog(title: string, content: TemplateResult): HTMLDialogElement {
  const dialog = document.createElement('dialog');
  dialog.ariaLabel = title;
  dialog.setAttribute('closedby', 'any');
  dialog.addEventListener('close', () => dialog.remove());
  render(
    html`<div class="stack">
      <div class="row spread">
        <h2>${title}</h2>
        <button class="quiet icon close" aria-label="Close" @click=${() => dialog.close()}></button>
      </div>
      ${content}
    </div>`,
    dialog,
  );
  document.body.appendChild(dialog).showModal();
  return dialog;
}
