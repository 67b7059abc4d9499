import { msg } from '@lit/localize';
import type { TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { setTitle } from '../../app/address.js';
import { describeRefusal } from '../../locales/refusals.js';
import { deadEnd } from '../../ui/dead-end.js';
import { LightElement } from '../../ui/light-element.js';

/** Any address that is no page. */
@customElement('missing-page')
export default class MissingPage extends LightElement {
  override render(): TemplateResult {
    setTitle(msg('Not found'));
    return deadEnd(msg('Not found'), describeRefusal('not_found'));
  }
}
