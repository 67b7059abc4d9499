import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { ENTRY_IDS, PROGRAM_LANGUAGES, TASK_IDS, type EntryId } from '../../../shared/code/tasks.js';
import type { Program, ProgramLanguage } from '../../../shared/code/trace.js';
import { passedTasks } from '../../../shared/progress/progress.js';
import { queryValue, setTitle, SITE_URL } from '../../app/address.js';
import { ProgramDraft } from '../../app/progress-programs.js';
import { progress } from '../../app/progress.js';
import { action } from '../../ui/action.js';
import { copyField } from '../../ui/copy-field.js';
import { askToConfirm, openDialog } from '../../ui/dialog.js';
import { LightElement } from '../../ui/light-element.js';
import { toast } from '../../ui/toast.js';
import { codeAddress, sourceInAddress } from './code-address.js';
import './code-page.css';
import type { TaskRun } from './code-workbench.js';
import { usualLanguage, type OwnWorkbench } from './own-workbench.js';
import { chooseToRace, raceLink } from './racing/race-link.js';
import { taskTitle } from './task-titles.js';

/** `/code?task=recursion`: the course. It changes task without a page load, which would start Python again. */
@customElement('code-page')
export default class CodePage extends LightElement {
  @state() private task!: EntryId;
  @state() private language!: ProgramLanguage;
  /** The program that the address brought. It is shown in place of the player's own, until they take it. */
  @state() private linked: string | null = null;
  @state() private hasPassed = false;
  @query('own-workbench') private readonly workbench!: OwnWorkbench;
  private readonly progress = progress.watch(this);

  constructor() {
    super();
    this.readAddress();
    // A page lasts as long as its window, so this is never removed.
    addEventListener('popstate', () => this.readAddress());
  }

  private readAddress(): void {
    const passed = passedTasks(progress.value);
    const next = TASK_IDS.find((task) => !passed.has(task)) ?? TASK_IDS[0];
    this.task = ENTRY_IDS.find((task) => task === queryValue('task')) ?? next;
    this.language = PROGRAM_LANGUAGES.find((one) => one === queryValue('language')) ?? usualLanguage();
    this.linked = sourceInAddress();
    // So that a reload stays here, whatever has been passed meanwhile.
    if (this.linked === null)
      history.replaceState(history.state, '', codeAddress(this.task, { language: this.language }));
  }

  override render(): TemplateResult {
    const { task, language, linked } = this;
    const passed = passedTasks(this.progress.value);
    const title = taskTitle(task);
    setTitle(title);
    return html`<div class="page">
      <header>
        <h1 tabindex="-1">${title}</h1>
        <nav aria-label=${msg('Tasks')}>${ENTRY_IDS.map((one) => this.renderLink(one, passed.has(one)))}</nav>
      </header>
      ${linked === null ? this.renderOwn() : this.renderLinked({ language, source: linked })}
    </div>`;
  }

  private renderLink(task: EntryId, isPassed: boolean): TemplateResult {
    const number = ENTRY_IDS.indexOf(task) + 1;
    const title = `${number}. ${taskTitle(task)}`;
    return html`<a
      class=${isPassed ? 'passed' : ''}
      href=${codeAddress(task, { language: this.language })}
      title=${title}
      aria-label=${isPassed ? msg(str`${title}: passed`) : title}
      aria-current=${task === this.task ? 'page' : nothing}
      @click=${this.follow}
      >${number}</a
    >`;
  }

  private renderOwn(): TemplateResult {
    return html`<own-workbench
      .task=${this.task}
      .language=${this.language}
      .tools=${html`<button class="quiet small" @click=${action(() => this.share())}>${msg('Share')}</button>`}
      .note=${this.hasPassed ? this.renderWayOn() : nothing}
      @language-change=${({ detail }: CustomEvent<ProgramLanguage>) => this.chooseLanguage(detail)}
      @task-run=${this.noteRun}
    ></own-workbench>`;
  }

  private noteRun({ detail: { passed, program } }: CustomEvent<TaskRun>): void {
    this.hasPassed = passed;
    if (passed) chooseToRace(this.task, program.language);
  }

  private renderWayOn(): TemplateResult {
    const { task, language } = this;
    const next = TASK_IDS[ENTRY_IDS.indexOf(task) + 1];
    return html`<div class="row way-on">
      ${next ? html`<a class="button primary small" href=${codeAddress(next, { language })} @click=${this.follow}>${msg('Next task')}</a>` : nothing}
      ${raceLink(task)}
    </div>`;
  }

  private renderLinked(program: Program): TemplateResult {
    const notice = html`<div class="linked row">
      <p>${msg('This program came with the link. Your own is as you left it.')}</p>
      <button class="small" @click=${action(() => this.take(program))}>${msg('Edit it as mine')}</button>
      <a
        class="button small"
        href=${codeAddress(this.task, { language: this.language })}
        @click=${this.follow}
        >${msg('Open mine')}</a
      >
    </div>`;
    return html`<code-workbench
      readOnly
      .task=${this.task}
      .program=${program}
      .runLabel=${msg('Run')}
      .notice=${notice}
    ></code-workbench>`;
  }

  /** Bound, as some of its links are drawn by the workbench. */
  private readonly follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const link = event.currentTarget as HTMLAnchorElement;
    this.open(link.href);
    if (!link.closest('nav')) this.querySelector('h1')!.focus();
  };

  private open(address: string): void {
    if (address !== location.href) history.pushState(null, '', address);
    this.readAddress();
  }

  private chooseLanguage(language: ProgramLanguage): void {
    history.replaceState(history.state, '', codeAddress(this.task, { language }));
    this.readAddress();
  }

  private take({ language, source }: Program): void {
    const draft = new ProgramDraft(this.task, language);
    const keep = (): void =>
      draft.save(source)
        ? this.open(codeAddress(this.task, { language }))
        : toast(msg('This program is too long to keep.'));
    if (draft.source === undefined || draft.source === source) return keep();
    askToConfirm({
      question: msg('Edit it as mine'),
      consequences: html`<p>${msg('It replaces what you have written for this task in this language.')}</p>
        <pre class="replaced" tabindex="0" translate="no">${draft.source}</pre>`,
      label: msg('Replace mine'),
      proceed: keep,
    });
  }

  private share(): void {
    const link = new URL(codeAddress(this.task, this.workbench.program), SITE_URL).href;
    const copy = (): void => copyField(dialog.querySelector('input')!);
    const dialog = openDialog(
      msg('Share'),
      html`<p>${msg('The link holds your program as it is now.')}</p>
        <input readonly aria-label=${msg('Link')} .value=${link} />
        <button class="primary" autofocus @click=${copy}>${msg('Copy link')}</button>`,
    );
  }
}
