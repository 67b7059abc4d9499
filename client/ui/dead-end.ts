import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';

/** A page that cannot go on: what happened, and the ways out. */
export function deadEnd(heading: string, explanation: string, action?: TemplateResult): TemplateResult {
  return html`<section class="dead-end">
    <h1>${heading}</h1>
    <p role="alert">${explanation}</p>
    <div class="row">${action}<a class="button" href="./">${msg('Home')}</a></div>
  </section>`;
}
