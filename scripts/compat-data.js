// Asks MDN's compatibility data about the browsers that package.json's `browserslist` names.
import { createRequire } from 'node:module';

/** @import { BrowserName, Identifier as Feature } from '@mdn/browser-compat-data' */

const require = createRequire(import.meta.url);
/** @type {Feature} */
const data = require('@mdn/browser-compat-data');
/** @type {string[]} */
const browserslist = require('../package.json').browserslist;
const OLDEST = browserslist.map((query) => query.replace('ios', 'safari_ios').split(' >= '));

const { compare } = new Intl.Collator('en', { numeric: true });

/** The feature with a path such as `css.selectors.has`. @param {string} path @returns {Feature | undefined} */
export const featureAt = (path) =>
  path.split('.').reduce((parent, name) => /** @type {Feature} */ (parent?.[name]), data);

/** @param {string} path @param {string} browser @param {string} version @returns {boolean} */
function isSupported(path, browser, version) {
  const support = featureAt(path)?.__compat?.support[/** @type {BrowserName} */ (browser)];
  if (!support) return true;
  return [support].flat().some(
    ({ version_added, version_removed, flags, prefix, alternative_name }) =>
      version_added &&
      compare(version_added.replace('≤', ''), version) <= 0 &&
      !(version_removed && compare(version_removed, version) <= 0) &&
      !(flags || alternative_name) &&
      // The build adds the prefixes that CSS needs.
      (!prefix || path.startsWith('css.')),
  );
}

/** The browsers that lack a feature, in words. @param {string} path @returns {string} */
function lacking(path) {
  return OLDEST.filter(([browser = '', version = '']) => !isSupported(path, browser, version))
    .map((browser) => browser.join(' '))
    .join(', ');
}

/** The option of both rules: the paths of features that may be used although a browser lacks them. */
export const meta = { schema: [{ type: 'array', items: { type: 'string' } }] };

/**
 * Reports the first of `paths` that the data knows, if a browser lacks it.
 * @param {{ options: unknown[], report(problem: { loc: any, message: string }): void }} context
 * @param {{ loc?: unknown }} node
 * @param {string[]} paths
 */
export function check(context, { loc }, paths) {
  const path = paths.find((path) => featureAt(path)?.__compat);
  if (!path || context.options.flat().some((allowed) => `${path}.`.startsWith(`${allowed}.`))) return;
  const browsers = lacking(path);
  // What a missing feature holds is not reported again.
  if (browsers && !lacking(path.replace(/\.[^.]*$/, '')))
    context.report({ loc, message: `${path} is missing from ${browsers}.` });
}
