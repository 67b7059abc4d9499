import { customElement } from 'lit/decorators.js';
import PracticePage from './practice-page.js';

/** `/solo`: practice, opened with no rival. */
@customElement('solo-page')
export default class SoloPage extends PracticePage {
  protected override isSolo = true;
}
