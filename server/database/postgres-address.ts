import { CodedError } from '../../shared/coded-error.js';

/**
 * For each `sslmode`, the modes that `pg` must try, in order. It never falls back by itself, and takes `prefer`
 * for TLS with no check of the certificate, which addresses written for Node call `no-verify`.
 */
const ATTEMPTS = new Map([
  ['disable', ['disable']],
  ['allow', ['disable', 'prefer']],
  ['prefer', ['prefer', 'disable']],
  ['no-verify', ['prefer']],
  ['require', ['require']],
  ['verify-ca', ['verify-ca']],
  ['verify-full', ['verify-full']],
]);

/** The addresses that make `pg` do what `psql` does with `url`, in the order in which to try them. */
export function connectionStrings(url: string): string[] {
  const [, query] = url.split('?');
  const given = new URLSearchParams(query);
  // Of two equal parameters the later counts.
  const withMode = (mode: string): string =>
    `${url}${query === undefined ? '?' : '&'}uselibpqcompat=true&sslmode=${mode}`;
  if (given.get('sslrootcert') === 'system') return [`${withMode('verify-full')}&sslrootcert=`];

  const mode = given.get('sslmode') || process.env.PGSSLMODE;
  // Whoever wrote `ssl=true` or named a certificate wants TLS, so there is no falling back to plain text.
  if (!mode && [...given.keys()].some((name) => name.startsWith('ssl'))) return [url];
  const attempts = ATTEMPTS.get(mode || 'prefer');
  if (!attempts)
    throw new CodedError('bad_setting', `sslmode takes one of ${[...ATTEMPTS.keys()].join(', ')}.`);
  return attempts.map(withMode);
}
