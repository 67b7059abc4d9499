import { expect, test } from 'vitest';
import { carryFiles, linkedFiles } from './carried-files.js';

const LINKING = [
  '<link rel="icon" href="./icon.svg" />',
  '<link rel="modulepreload" crossorigin href="./assets/page.js" />',
  '<script type="module" crossorigin src="./assets/site.js"></script>',
  '<link rel="stylesheet" crossorigin href="./assets/site.css">',
  '<body><main></main></body>',
].join('');

test('a document takes in its styles where they were linked, and its scripts last, each exactly as it is', () => {
  expect(linkedFiles(LINKING)).toEqual(['assets/page.js', 'assets/site.js', 'assets/site.css']);
  expect(carryFiles(LINKING, ['a("$&")', 'b("</body>")', 'p{}'])).toBe(
    '<link rel="icon" href="./icon.svg" /><style>p{}</style>' +
      '<body><main></main><script>a("$&")</script><script>b("</body>")</script></body>',
  );
});

test('a document that already carries its files stays as it is', () => {
  const carrying = carryFiles(LINKING, ['load("assets/later.js")', '', '']);
  expect(carryFiles(carrying, linkedFiles(carrying))).toBe(carrying);
});
