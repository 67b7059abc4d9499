import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { parsePosition } from '../../../shared/notation/position.js';
import { PEGS } from '../../../shared/rules/move.js';
import { queryValue, setTitle } from '../../app/address.js';
import { progress } from '../../app/progress.js';
import { positionPicture } from '../../ui/board/position-picture.js';
import { LightElement } from '../../ui/light-element.js';
import './learn.css';
import './lesson-view.js';
import { lessons, type Lesson } from './lessons.js';
import { describeStars, MAX_STARS, star } from './stars.js';

function card({ title, picture }: Lesson, step: number, stars: number, isNext: boolean): TemplateResult {
  return html`<li>
    <a class="card ${isNext ? 'next' : ''}" href="learn?step=${step}">
      ${positionPicture(parsePosition(picture), PEGS.length)}
      <b>${step}. ${title}</b>
      <span role="img" aria-label=${describeStars(stars)}>
        ${Array.from({ length: MAX_STARS }, (_, index) => star(index < stars))}
      </span>
    </a>
  </li>`;
}

/** `next` is the first step without a star, or 0 if there is none. */
function wayOn(next: number): TemplateResult {
  if (next === 0) return html`<a class="button primary" href="practice">${msg('Go and practise')}</a>`;
  const label = next === 1 ? msg('Start') : msg(str`Go on to step ${next}`);
  return html`<a class="button primary" href="learn?step=${next}">${label}</a>`;
}

/** `/learn` lists the steps, and `/learn?step=3` is one of them. */
@customElement('learn-page')
export default class LearnPage extends LightElement {
  private readonly progress = progress.watch(this);

  override render(): TemplateResult {
    const all = lessons();
    const step = Number(queryValue('step'));
    if (all[step - 1]) return html`<lesson-view class="page lesson" .step=${step}></lesson-view>`;

    const stars = all.map(({ id }) => this.progress.value.stars[id] ?? 0);
    const won = stars.reduce((sum, count) => sum + count);
    const next = stars.indexOf(0) + 1;
    setTitle(msg('Learn'));
    return html`<div class="page">
      <div class="stack welcome">
        <h1>${msg('Learn the tower')}</h1>
        <p class="muted">
          ${won > 0 ? describeStars(won, all.length * MAX_STARS) : msg('Play a few short steps. There is no clock.')}
        </p>
        ${wayOn(next)}
        <p class="further row">
          <a class="button quiet small" href="solver">${msg('Solver')}</a>
          <a class="button quiet small" href="code">${msg('Write a solver')}</a>
          <a class="button quiet small" href="teach">${msg('For teachers')}</a>
          <a class="button quiet small" href="help">${msg('Help')}</a>
        </p>
      </div>
      <ol class="steps">
        ${all.map((lesson, index) => card(lesson, index + 1, stars[index]!, index + 1 === next))}
      </ol>
    </div>`;
  }
}
