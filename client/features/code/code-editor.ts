import { closeBrackets, closeBracketsKeymap, insertBracket } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { Annotation, Compartment, EditorState, type Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { msg } from '@lit/localize';
import { html, LitElement, unsafeCSS, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { ProgramLanguage } from '../../../shared/code/trace.js';
import { emit } from '../../ui/light-element.js';
import styles from './code-editor.css?inline';

export interface LineMark {
  line: number;
  isWrong: boolean;
}

const LANGUAGES: Record<ProgramLanguage, Extension> = {
  python: [pythonLanguage, indentUnit.of('    ')],
  javascript: [javascriptLanguage, indentUnit.of('  ')],
};
/** Marks a change that came in as a property, and so is not sent out again. */
const handedIn = Annotation.define<true>();

/** Left to do this itself, Chromium carries the old text's colours over in a style that our policy forbids. */
function typeOverSelection({ inputType, data, isComposing }: InputEvent, view: EditorView): boolean {
  const { state } = view;
  if (inputType !== 'insertText' || !data || isComposing || state.selection.main.empty || state.readOnly)
    return false;
  view.dispatch(
    insertBracket(state, data) ??
      state.update(state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true }),
  );
  return true;
}

/**
 * CodeMirror. It needs a shadow root, because only there does it add its styles in a way that our content security
 * policy allows. One editor is for one program in one language, so that Undo never brings back another's text.
 *
 * @fires source-change - The player changed the text, which is the `detail`.
 * @fires run-request - They pressed Ctrl+Enter or Cmd+Enter.
 */
@customElement('code-editor')
export class CodeEditor extends LitElement {
  static override styles = unsafeCSS(styles);

  @property() language: ProgramLanguage = 'javascript';
  @property({ attribute: false }) source = '';
  @property({ type: Boolean, reflect: true }) readOnly = false;
  @property({ attribute: false }) mark: LineMark | null = null;
  @query('.editor') private readonly box!: HTMLElement;
  private view!: EditorView;
  private readonly markSlot = new Compartment();

  override render(): TemplateResult {
    return html`<div class="editor" translate="no"></div>
      <p id="keys">${msg('Ctrl+Enter runs. Esc and then Tab leaves the editor.')}</p>`;
  }

  protected override firstUpdated(): void {
    const run = (): boolean => {
      emit(this, 'run-request');
      return true;
    };
    this.view = new EditorView({
      parent: this.box,
      doc: this.source,
      extensions: [
        LANGUAGES[this.language],
        [lineNumbers(), history(), indentOnInput(), bracketMatching(), closeBrackets()],
        syntaxHighlighting(classHighlighter),
        EditorView.lineWrapping,
        // Web pages indent their code with no-break spaces, which Python refuses.
        EditorView.clipboardInputFilter.of((text) => text.replaceAll('\u00a0', ' ')),
        EditorState.readOnly.of(this.readOnly),
        EditorView.contentAttributes.of({
          'aria-label': msg('Program'),
          'aria-describedby': 'keys',
          tabindex: '0',
        }),
        keymap.of([
          { key: 'Mod-Enter', run },
          { key: 'Ctrl-Enter', run },
          ...closeBracketsKeymap,
          ...defaultKeymap,
          ...historyKeymap,
          indentWithTab,
        ]),
        // Someone who is only passing through with Tab goes on. It indents once they have typed or clicked here.
        EditorView.domEventObservers({
          blur: (_, view) => view.setTabFocusMode(true),
          click: (_, view) => view.setTabFocusMode(false),
          keyup: ({ key }, view) => {
            if (!['Tab', 'Shift', 'Escape'].includes(key)) view.setTabFocusMode(false);
          },
        }),
        EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some((one) => one.annotation(handedIn)))
            emit(this, 'source-change', state.doc.toString());
        }),
        this.markSlot.of([]),
      ],
    });
    this.view.setTabFocusMode(true);
  }

  protected override updated(changed: PropertyValues<this>): void {
    const { view, source } = this;
    if (changed.has('source') && source !== view.state.doc.toString())
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: source },
        annotations: handedIn.of(true),
      });
    if (changed.has('mark')) this.showMark();
  }

  private showMark(): void {
    const { view, mark } = this;
    const { doc } = view.state;
    const from = mark && mark.line >= 1 && mark.line <= doc.lines ? doc.line(mark.line).from : null;
    const lit =
      from === null ? [] : Decoration.line({ class: mark!.isWrong ? 'wrong' : 'current' }).range(from);
    view.dispatch({ effects: this.markSlot.reconfigure(EditorView.decorations.of(Decoration.set(lit))) });
    if (from === null) return;
    // CodeMirror's own way would scroll the page too, away from the board.
    const [{ top, bottom }, { scrollDOM }] = [view.lineBlockAt(from), view];
    if (top < scrollDOM.scrollTop || bottom > scrollDOM.scrollTop + scrollDOM.clientHeight)
      scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
  }
}
