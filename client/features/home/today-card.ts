import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Today } from '../../../shared/api/story.js';
import { LADDER } from '../../../shared/race/ladder.js';
import { callApi } from '../../app/api.js';
import { lastRoom } from '../../app/last-room.js';
import { Poll } from '../../app/poll.js';
import { preferences } from '../../app/preferences.js';
import { progress } from '../../app/progress.js';
import { goTo, run } from '../../ui/action.js';
import { face } from '../../ui/face.js';
import { icon } from '../../ui/icon.js';
import { emit, LightElement } from '../../ui/light-element.js';
import { toast } from '../../ui/toast.js';
import { describeStreak, nameOfDaily } from '../daily/wording.js';
import { lessons } from '../learn/lessons.js';
import { star } from '../learn/stars.js';
import { flame } from '../me/flame.js';
import { chooseLadder, describeRung, ladderPath, raceBotLabel } from '../me/ladder-link.js';
import { formatInstant } from '../records/wording.js';
import { chooseNextStep, type NextStep } from './next-step.js';
import './today-card.css';

const REFRESH_MS = 60_000;

interface Offer {
  path: string;
  picture: TemplateResult;
  title: string | TemplateResult;
  line: string;
}

function offerOf(step: NextStep): Offer {
  switch (step.kind) {
    case 'room':
      return {
        path: `r/${step.code}`,
        picture: icon('podium'),
        title: msg('Back to your room'),
        line: msg(str`Room ${step.code}`),
      };
    case 'homework': {
      const due = step.closesAtMs !== null && formatInstant(step.closesAtMs);
      const line = due ? msg(str`Homework, until ${due}`) : msg('Go on with your homework');
      return { path: `e/${step.code}`, picture: icon('pencil'), title: html`<bdi>${step.title}</bdi>`, line };
    }
    case 'lesson': {
      const [{ title }, number] = [lessons()[step.index]!, step.index + 1];
      const line = number === 1 ? msg('Learn to play') : msg(str`Go on to step ${number}`);
      return { path: `learn?step=${number}`, picture: star(true), title, line };
    }
    case 'mistakes':
      return {
        path: 'mistakes',
        picture: icon('again'),
        title: msg('Your mistakes'),
        line: msg('Try your wrong turns again'),
      };
    case 'bot':
      return {
        path: ladderPath(),
        picture: face(LADDER[step.rung]!.name),
        title: raceBotLabel(step.rung),
        line: describeRung(step.rung),
      };
  }
}

function describeRun({ streak, daily }: Today): string {
  if (streak > 0) return describeStreak(streak);
  return daily === 'open' || daily === 'playing' ? msg('Start a streak') : msg('A new one tomorrow');
}

function dailyTile(today: Today | undefined): TemplateResult {
  const words = {
    open: msg('Play'),
    playing: msg('Go on'),
    solved: msg('Solved'),
    missed: msg('Not solved'),
  };
  const isOver = today?.daily === 'solved' || today?.daily === 'missed';
  return html`<a class="daily" href="daily">
    <span class="picture">${flame(Boolean(today?.streak))}</span>
    <span class="words">
      <b>${today ? nameOfDaily(today.day) : msg('Daily puzzle')}</b>
      <small>${today ? describeRun(today) : nothing}</small>
    </span>
    ${today ? html`<span class="badge ${isOver ? today.daily : 'waiting'}">${words[today.daily]}</span>` : nothing}
  </a>`;
}

/**
 * A returning player's one next step, and their daily puzzle and streak.
 *
 * @fires streak-known - They have a streak of more than a day, which is something to lose.
 */
@customElement('today-card')
export class TodayCard extends LightElement {
  private readonly progress = progress.watch(this);
  private readonly today = new Poll(
    this,
    () => callApi('GET /api/me/today', { room: lastRoom.value.code }),
    () => REFRESH_MS,
  );

  /** Nothing is offered until the server has answered or failed to, so that no step changes under a finger. */
  override render(): TemplateResult | typeof nothing {
    const { value, refusal } = this.today;
    if (!value && !refusal) return nothing;
    const step = this.step();
    const { path, picture, title, line } = offerOf(step);
    return html`<a class="step" href=${path} @click=${(event: MouseEvent) => this.take(step, event)}>
        <span class="picture">${picture}</span>
        <span class="words"><b>${title}</b><small>${line}</small></span>
        ${icon('forward')}
      </a>
      ${dailyTile(refusal ? undefined : value)}`;
  }

  protected override updated(): void {
    if ((this.today.value?.streak ?? 0) > 1) emit(this, 'streak-known');
  }

  private step(): NextStep {
    const { stars, rung, mended } = this.progress.value;
    const today = this.today.refusal ? null : (this.today.value ?? null);
    const { knowsRules } = preferences.value;
    return chooseNextStep({
      today,
      stars: lessons().map(({ id }) => stars[id] ?? 0),
      rung,
      mended,
      knowsRules,
    });
  }

  private take(step: NextStep, event: MouseEvent): void {
    if (step.kind === 'bot') chooseLadder();
    if (!('code' in step) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    run(this.goIfStillOpen(offerOf(step).path));
  }

  /** A room may have closed, or homework been done elsewhere, since it was offered. */
  private async goIfStillOpen(path: string): Promise<void> {
    await this.today.refresh();
    if (this.today.refusal) throw this.today.refusal;
    if (offerOf(this.step()).path === path) await goTo(path);
    else toast(msg('That is over now. Here is your next step.'));
  }
}
