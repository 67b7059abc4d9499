import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { renderSVG } from 'uqr';
import { LightElement } from './light-element.js';

/** A link as a QR code, as wide as the element. No events or CSS properties. */
@customElement('qr-code')
export class QrCode extends LightElement {
  @property() link = '';

  override render(): TemplateResult {
    const image = encodeURIComponent(renderSVG(this.link, { border: 3 }));
    return html`<img alt=${msg('QR code of the link')} src="data:image/svg+xml,${image}" />`;
  }
}
