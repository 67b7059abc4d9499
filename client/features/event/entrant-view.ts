import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Entrant, TaskResult } from '../../../shared/api/events.js';
import { isMinimumHidden, PRESETS } from '../../../shared/events/presets.js';
import { bestTry, countedTry, runningTry, triesAt, triesLeft } from '../../../shared/events/standings.js';
import { isFriendlyName } from '../../../shared/protocol/friendly-name.js';
import { MAX_PREDICTION } from '../../../shared/protocol/limits.js';
import { parseName } from '../../../shared/protocol/name.js';
import { callApi } from '../../app/api.js';
import { identity } from '../../app/identity.js';
import { describeMoves } from '../../locales/moves.js';
import { action } from '../../ui/action.js';
import { openDialog } from '../../ui/dialog.js';
import { emit } from '../../ui/light-element.js';
import { describePuzzle } from '../../ui/puzzle/wording.js';
import { taskTitle } from '../code/task-titles.js';
import { notYouButton } from '../player/name-field.js';
import { EventPart, eventPath, onSubmit } from './event-part.js';
import './event-standings.js';
import { finalCard } from './final-card.js';
import { patternCard } from './pattern.js';
import {
  describeScore,
  describeTaskStatus,
  describeTries,
  describeTry,
  describeWinner,
  phaseWords,
} from './wording.js';

function labelForTask({ status }: TaskResult): string {
  if (status === 'not_tried') return msg('Start');
  return status === 'unfinished' ? msg('Carry on') : msg('Your program');
}

/**
 * An event as someone who takes part sees it: their next step, and their own results. No CSS properties.
 *
 * @fires try-begin - A try has its room, whose code is the detail.
 */
@customElement('entrant-view')
export class EntrantView extends EventPart {
  override render(): TemplateResult {
    const { event } = this;
    const { you } = event;
    const { isPublic } = PRESETS[event.preset];
    return html`<div class="page records narrow">
      ${this.renderHeading(...(isPublic ? [describeWinner(event.winner)] : []))}
      ${event.finalCode ? html`<a class="button primary" href="r/${event.finalCode}">${msg('Go to the final')}</a>` : nothing}
      ${finalCard(event)} ${patternCard(event)}
      <section class="next card stack" aria-label=${msg('Your next step')}>
        ${you ? this.renderNext(you) : this.renderWelcome()}
      </section>
      ${you ? this.renderPuzzles(you) : nothing}
      ${isPublic ? html`<event-standings class="card stack" .event=${event}></event-standings>` : nothing}
      ${event.host ? html`<a href="e/${event.code}">${msg('Back to the host’s view')}</a>` : nothing}
    </div>`;
  }

  private renderWelcome(): TemplateResult {
    const { event } = this;
    if (event.phase === 'closed') return html`<h2>${msg('This has closed.')}</h2>`;
    const { isPublic } = PRESETS[event.preset];
    const { name } = identity.value;
    return html`<h2>${msg('What is your name?')}</h2>
      ${this.renderNameForm(isPublic || !isFriendlyName(name) ? name : '', msg('Join'))}
      <p class="note">
        ${isPublic ? msg('Anyone with the code can see your name and your results.') : msg('Only you and the host can see your name and your results.')}
      </p>`;
  }

  private renderNameForm(name: string, label: string, done?: () => void): TemplateResult {
    const choose = async (typed: (name: string) => string): Promise<void> => {
      const chosen = parseName(typed('name'));
      if (chosen === null) throw new Error(msg('Type your name first.'));
      await this.show(callApi('PUT /api/events/:code/entry', { code: this.event.code, name: chosen }));
      done?.();
    };
    return html`<form class="row" @submit=${onSubmit(choose)}>
      <input
        name="name"
        dir="auto"
        required
        autocomplete="off"
        spellcheck="false"
        aria-label=${msg('Your name')}
        .value=${name}
      />
      <button class="primary">${label}</button>
    </form>`;
  }

  private renderNext(you: Entrant): TemplateResult {
    const { event } = this;
    const latest = you.tries.findLast(({ status }) => status !== 'playing');
    const indexes = [...event.puzzles.keys()];
    const isUnsolved = (puzzle: number): boolean => !bestTry(triesAt(you, puzzle), event.winner);
    // An earlier try that was left open, perhaps on another device, does not call them back.
    const last = you.tries.at(-1);
    const next =
      last?.status === 'playing'
        ? last.puzzle
        : indexes.find((puzzle) => isUnsolved(puzzle) && (this.isRunning(puzzle) || this.canStart(puzzle)));
    const news = latest
      ? html`<p class="latest ${latest.status}">
          ${describePuzzle(event.puzzles[latest.puzzle]!)}: <b>${describeTry(event, latest)}</b>
        </p>`
      : nothing;
    if (event.phase !== 'open')
      return html`${news}
        <h2>${event.phase === 'closed' ? msg('This has closed.') : phaseWords().upcoming}</h2>`;
    if (next !== undefined)
      return html`${news}
        <h2>${msg(str`Next: ${describePuzzle(event.puzzles[next]!)}`)}</h2>
        ${this.renderStart(you, next)}`;
    const task = you.tasks.find(({ status }) => status !== 'solved');
    if (task)
      return html`${news}
        <h2>${msg(str`Next: ${taskTitle(task.task)}`)}</h2>
        <p class="muted">
          ${msg('Write a program, in Python or JavaScript. Each run hands it in to the host.')}
        </p>
        <a class="button primary" href=${eventPath(event.code, { task: task.task })}
          >${labelForTask(task)}</a
        >`;
    return html`${news}
      <h2>
        ${indexes.some(isUnsolved) ? msg('You have had all your tries.') : msg('You have solved them all.')}
      </h2>
      ${indexes.some((puzzle) => this.canStart(puzzle)) ? html`<p>${msg('Can you do any of them better? Your best try counts.')}</p>` : nothing}`;
  }

  private renderStart(you: Entrant, puzzle: number): TemplateResult {
    const start = (typed: (name: string) => string): Promise<void> => this.start(puzzle, typed('prediction'));
    return html`<form class="start stack" @submit=${onSubmit(start)}>
      ${
        this.asksPrediction(puzzle)
          ? html`<label class="field">
              ${msg('Predict: how few moves will it take?')}
              <input name="prediction" type="number" inputmode="numeric" min="1" max=${MAX_PREDICTION} />
            </label>`
          : nothing
      }
      ${you.tries.length === 0 ? html`<p class="muted">${msg('Move one disk at a time, and never put a larger disk on a smaller one.')}</p>` : nothing}
      <button class="primary">${this.labelFor(puzzle)}</button>
    </form>`;
  }

  private renderPuzzles(you: Entrant): TemplateResult {
    const rename = (): void => {
      const dialog: HTMLDialogElement = openDialog(
        msg('Your name'),
        this.renderNameForm(you.name!, msg('Save'), () => dialog.close()),
      );
    };
    return html`<section class="card stack">
      <div class="row spread">
        <h2><bdi>${you.name}</bdi></h2>
        <div class="row">
          <button class="small quiet" ?hidden=${this.event.phase === 'closed'} @click=${action(rename)}>
            ${msg('Change name')}
          </button>
          ${PRESETS[this.event.preset].isPublic || this.event.host ? nothing : notYouButton(you.name!)}
        </div>
      </div>
      <ul class="puzzles" aria-label=${msg('Your results')}>
        ${this.event.puzzles.map((_, puzzle) => this.renderPuzzle(you, puzzle))}
        ${you.tasks.map((result) => this.renderTask(result))}
      </ul>
    </section>`;
  }

  private renderPuzzle(you: Entrant, puzzle: number): TemplateResult {
    const { event } = this;
    const name = describePuzzle(event.puzzles[puzzle]!);
    const tries = triesAt(you, puzzle);
    const best = bestTry(tries, event.winner);
    const [prediction, fewest] = [you.predictions[puzzle], event.fewestMoves?.[puzzle]];
    const left = event.tries === null || event.phase === 'closed' ? null : triesLeft(tries, event);
    const details = [
      left === null ? tries.length > 0 && describeTries(tries.length) : msg(str`Tries left: ${left}`),
      prediction && msg(str`You predicted ${describeMoves(prediction)}`),
      fewest && (best ?? event.revealed) && msg(str`The minimum is ${describeMoves(fewest)}`),
    ].filter(Boolean);
    const isLate = countedTry(tries, event.winner)?.status === 'late';
    const score = best ? describeScore(event, best) : isLate ? msg('Solved late') : '';
    const label = this.labelFor(puzzle);
    const start = (): unknown =>
      this.asksPrediction(puzzle)
        ? openDialog(name, this.renderStart(you, puzzle)).querySelector('input')!.focus()
        : this.start(puzzle);
    return html`<li>
      <b>${name}</b>
      ${best && !isMinimumHidden(event) ? html`<a href="replay/${best.raceId}">${score}</a>` : html`<span>${score}</span>`}
      ${
        (this.isRunning(puzzle) && event.phase === 'open') || this.canStart(puzzle)
          ? html`<button class="small" aria-label="${label}: ${name}" @click=${action(start)}>
              ${label}
            </button>`
          : nothing
      }
      ${details.length > 0 ? html`<small class="muted">${details.join(' · ')}</small>` : nothing}
    </li>`;
  }

  private renderTask(result: TaskResult): TemplateResult {
    const { code, phase } = this.event;
    const { task, status } = result;
    const [name, label] = [taskTitle(task), labelForTask(result)];
    return html`<li>
      <b>${name}</b>
      ${
        phase === 'open' || status !== 'not_tried'
          ? html`<a class="button small" aria-label="${label}: ${name}" href=${eventPath(code, { task })}
              >${label}</a
            >`
          : nothing
      }
      <small>${describeTaskStatus(status)}</small>
    </li>`;
  }

  /** Before each new puzzle of a lesson but the first, for which there is nothing to go by. */
  private asksPrediction(puzzle: number): boolean {
    const you = this.event.you!;
    const isNew = triesAt(you, puzzle).length === 0 && you.predictions[puzzle] === null;
    return isMinimumHidden(this.event) && isNew && you.tries.length > 0;
  }

  private isRunning(puzzle: number): boolean {
    return runningTry(triesAt(this.event.you!, puzzle)) !== undefined;
  }

  private canStart(puzzle: number): boolean {
    const { event } = this;
    return event.phase === 'open' && triesLeft(triesAt(event.you!, puzzle), event) > 0;
  }

  private labelFor(puzzle: number): string {
    if (this.isRunning(puzzle)) return msg('Carry on');
    return triesAt(this.event.you!, puzzle).length > 0 ? msg('Try again') : msg('Start');
  }

  /** The room gets the player's usual name, so the one that they entered under goes no further than the event. */
  private async start(puzzle: number, prediction = ''): Promise<void> {
    const { code } = this.event;
    try {
      const wanted = {
        code,
        puzzle,
        name: identity.value.name,
        enter: false,
        prediction: Number(prediction) || undefined,
      };
      emit(this, 'try-begin', (await callApi('POST /api/events/:code/attempts', wanted)).code);
    } catch (refusal) {
      await this.refresh();
      throw refusal;
    }
  }
}
