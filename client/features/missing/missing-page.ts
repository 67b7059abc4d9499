import type { TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { REFUSALS } from '../../../shared/protocol/refusals.js';
import { setTitle } from '../../app/address.js';
import { deadEnd } from '../../ui/dead-end.js';
import { LightElement } from '../../ui/light-element.js';

/** Any address that is no page. */
@customElement('missing-page')
export default class MissingPage extends LightElement {
  override render(): TemplateResult {
    setTitle('Not found');
    return deadEnd('Not found', REFUSALS.not_found);
  }
}
