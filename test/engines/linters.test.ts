import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

/** The features that the project's linter reports on each line, were these the lines of `filePath`. */
async function lint(filePath: string, lines: string[]) {
  const eslint = new ESLint({ ruleFilter: ({ ruleId }) => ruleId.startsWith('local/supported-') });
  const [{ messages }] = await eslint.lintText(lines.join('\n'), { filePath });
  const reported = (index) =>
    messages.filter(({ line }) => line === index + 1).map(({ message }) => message.split(' ')[0]);
  return Object.fromEntries(lines.map((line, index) => [line, reported(index).join()]));
}

test('the linter refuses script that a supported browser lacks, unless the file asks for it', async () => {
  const expected = {
    'new Intl.Segmenter();': 'javascript.builtins.Intl.Segmenter',
    'navigator.userActivation.isActive;': 'api.Navigator.userActivation',
    'const { userActivation } = navigator;': 'api.Navigator.userActivation',
    'Object.groupBy([], String);': 'javascript.builtins.Object.groupBy',
    'Promise.withResolvers();': 'javascript.builtins.Promise.withResolvers',
    'new Set([1]).union(new Set());': 'javascript.builtins.Set.union',
    'new Set([1]).values().map(String);': 'javascript.builtins.Iterator.map',
    'AbortSignal.any([]);': 'api.AbortSignal.any_static',
    "document.querySelector('div')?.showPopover();": 'api.HTMLElement.showPopover',
    'requestIdleCallback(() => {});': 'api.Window.requestIdleCallback',
    'html`<nav class="menu" popover></nav>`;': 'html.global_attributes.popover',
    'html`<ol @scrollend=${stop}></ol>`;': 'api.Element.scrollend_event',
    "if ('share' in navigator) navigator.share();": '',
    '[1].toSorted();': '',
    '({ union: 1 }).union;': '',
  };
  expect(await lint('client/main.ts', Object.keys(expected))).toEqual(expected);
});

test('the linter refuses CSS that a supported browser lacks, unless @supports asks for it', async () => {
  const expected = {
    'a:has(b) { top: 0 }': 'css.selectors.has',
    '@supports (top: 0) { a:has(b) { top: 0 } }': 'css.selectors.has',
    '@supports selector(:has(*)) { a:has(b) { top: 0 } }': '',
    "@property --turn { syntax: '*'; inherits: false }": 'css.at-rules.property',
    "a::before { content: 'x' / '' }": 'css.properties.content.alt_text',
    'a { @container (width > 0) { b { field-sizing: content } } }': 'css.properties.field-sizing',
    'a { grid-template-columns: subgrid }': 'css.properties.grid-template-columns.subgrid',
    'a { height: 1lh }': 'css.types.length.lh',
    'a { --row: round(1em, 1px) }': 'css.types.round',
    'a { color: light-dark(red, blue); text-wrap: balance; grid-area: 1 / 1 }': '',
  };
  expect(await lint('client/styles/index.css', Object.keys(expected))).toEqual(expected);
});
