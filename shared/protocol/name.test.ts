import fc from 'fast-check';
import { expect, test } from 'vitest';
import { friendlyName, isFriendlyName } from './friendly-name.js';
import { parseName } from './name.js';
import { Refusal } from './refusals.js';

test.each([
  'Zoë',
  '李小龙',
  'محمد',
  'می‌خواهم',
  'श्रीकृष्ण',
  '👨‍👩‍👧‍👦',
  '🏴󠁧󠁢󠁳󠁣󠁴󠁿',
  '<b>=1+1</b>',
  'Botond',
  '🇸🇪'.repeat(32),
])('%s stays as it is', (name) => expect(parseName(name)).toBe(name));

test.each([
  ['  Ada \n\t Lovelace ', 'Ada Lovelace'],
  ['\u202eadA\0', 'adA'],
  [`x${'\u0336'.repeat(200)}`, `x${'\u0336'.repeat(4)}`],
  ['\u200b\u3164\u2800 ', null],
])('%j is tidied', (typed, name) => expect(parseName(typed)).toBe(name));

test.each([
  ['Bot 1', 'name_taken'],
  ['ＢＯＴ\u200b 12', 'name_taken'],
  ['x'.repeat(33), 'name_too_long'],
  [`x${'\u200d'.repeat(600)}`, 'name_too_long'],
  [`x${'\u0301'.repeat(512)}`, 'name_too_long'],
])('%j is refused', (typed, code) =>
  expect(() => parseName(typed)).toThrow(expect.objectContaining({ code })),
);

test('any text is refused, empty, or a name that needs no more tidying', () => {
  const awkward = fc.constantFrom(' ', '\0', '\u202e', '\u0301', '\u200d', '\ud83d', 'e', '\ufeff');
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: awkward }));
  const property = fc.property(text, (typed) => {
    try {
      const name = parseName(typed);
      if (name !== null) expect(parseName(name)).toBe(name);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test.each([
  ['en', 'Brave Badger'],
  ['es', 'Ardilla Ágil'],
  ['fr', 'Castor Agile'],
  ['de', 'Cleverer Adler'],
  ['zh-Hans', '勇敢的熊猫'],
] as const)(
  'friendly names in %s, such as %s, are names, and are told from typed ones',
  (language, first) => {
    const names = Array.from({ length: 256 }, (_, code) => friendlyName(String.fromCharCode(code), language));
    expect([names[0], new Set(names).size]).toEqual([first, 256]);
    expect(names.map(parseName)).toEqual(names);
    expect([...names, `${first} (2)`, 'Ada'].filter((name) => !isFriendlyName(name))).toEqual(['Ada']);
  },
);
