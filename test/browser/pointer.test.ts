import { expect, test } from 'vitest';
import { DESKTOP, PHONE, useBrowser } from '../support/browser.js';
import { serve } from '../support/server.js';
import { caption, drawn, expectDrawn, figure, fingers, playable, pointOn, press } from './playing.js';

const visit = useBrowser();

async function solo(options, disks = 3) {
  const page = await visit(`${(await serve()).url}/solo?disks=${disks}`, options);
  await playable(page);
  return page;
}

async function tap(page, peg, height?) {
  const { x, y } = await pointOn(page, peg, height);
  await page.touchscreen.tap(x, y);
}

test('two taps anywhere in two columns make a move, and a second tap on one puts the disk back', async () => {
  const page = await solo(PHONE);
  expect(await caption(page)).toContain('Move every disk to C');
  await tap(page, 'A', 0.97);
  await expectDrawn(page, 'AAa');
  expect(await caption(page)).toContain('one with a larger disk');
  await tap(page, 'A');
  await expectDrawn(page, 'AAA');
  await tap(page, 'A');
  await tap(page, 'C', 0.02);
  await expectDrawn(page, 'AAC');
  expect(await figure(page, 'Moves')).toBe('1 / 7');
});

test('a mouse drags a disk, or clicks twice', async () => {
  const page = await solo(DESKTOP);
  const [a, b, c] = await Promise.all([...'ABC'].map((peg) => pointOn(page, peg)));
  await page.mouse.move(a.x, a.y);
  await page.mouse.down();
  await page.mouse.move(b.x, b.y, { steps: 3 });
  await expectDrawn(page, 'AAB');
  expect(await figure(page, 'Moves')).toBe('0 / 7');
  await page.mouse.move(c.x, c.y, { steps: 3 });
  await page.mouse.up();
  await page.mouse.click(a.x, a.y);
  await page.mouse.click(b.x, b.y);
  await expectDrawn(page, 'ABC');
  expect(await figure(page, 'Moves')).toBe('2 / 7');
});

test('a finger drags a disk, and one that is cancelled or outlives its game strands nothing', async () => {
  const page = await solo(PHONE);
  const finger = await fingers(page);
  await finger.down(0, 'A');
  await finger.move(0, 'C');
  await finger.cancel();
  await expectDrawn(page, 'AAA');

  await finger.down(0, 'A');
  await finger.move(0, 'B');
  await press(page, 'r');
  await finger.up(0);
  await expectDrawn(page, 'AAA');

  await finger.down(0, 'A');
  await finger.move(0, 'C');
  await finger.up(0);
  await expectDrawn(page, 'AAC');
  expect(await figure(page, 'Moves')).toBe('1 / 7');
});

test('a tap that slides within its column still lifts the disk', async () => {
  const page = await solo(PHONE);
  const finger = await fingers(page);
  await finger.down(0, 'A', 0.3);
  await finger.move(0, 'A', 0.4);
  await finger.up(0);
  await expectDrawn(page, 'AAa');
});

test('overlapping taps of two thumbs count in order', async () => {
  const page = await solo(PHONE);
  const thumb = await fingers(page);
  await thumb.down(0, 'A');
  for (const [index, peg] of [...'CABCB'].entries()) {
    await thumb.down((index + 1) % 2, peg);
    await thumb.up(index % 2);
  }
  await thumb.up(1);
  await expectDrawn(page, 'ABB');
  expect(await figure(page, 'Moves')).toBe('3 / 7');
});

test('fingers that spread on the board neither scroll nor zoom the page', async () => {
  const page = await solo(PHONE, 12);
  const finger = await fingers(page);
  await finger.down(0, 'B', 0.5);
  await finger.down(1, 'B', 0.45);
  for (let step = 1; step <= 8; step++) {
    await finger.move(0, 'B', 0.5 + step * 0.05);
    await finger.move(1, 'B', 0.45 - step * 0.05);
  }
  await finger.up(0);
  await finger.up(1);
  const view = await page.evaluate(() => ({
    scale: visualViewport.scale,
    top: visualViewport.pageTop,
    overscroll: getComputedStyle(document.documentElement).overscrollBehavior,
  }));
  expect(view).toEqual({ scale: 1, top: 0, overscroll: 'none' });
});

/** Notes the keyframes of every animation from now on. */
const recordAnimations = (page) =>
  page.evaluate(() => {
    const { animate } = Element.prototype;
    window.animations = [];
    Element.prototype.animate = function (frames, options) {
      window.animations.push(frames);
      return animate.call(this, frames, options);
    };
  });

test('a disk travels up, over and down; an illegal drop shakes, says why and clears the selection', async () => {
  const page = await solo(PHONE);
  await recordAnimations(page);
  await press(page, 'f');
  const [{ transform }] = await page.evaluate('animations');
  const path = transform.map((step) => step.match(/-?[\d.]+/g).map(Number));
  const [, [, sky]] = path;
  expect(sky).toBeLessThan(-350);
  expect(path).toEqual([
    [0, -200],
    [0, sky],
    [200, sky],
    [200, 0],
  ]);
  await tap(page, 'A');
  await tap(page, 'C');
  await expectDrawn(page, 'AAC');
  expect(await caption(page)).toBe('Disk 2 is larger than disk 1, so it cannot go on top.');
  expect(await page.evaluate('animations.filter((frames) => frames.translate).length')).toBe(1);
  await tap(page, 'B');
  expect(await caption(page)).toBe('There is no disk on B.');
  expect(await figure(page, 'Moves')).toBe('1 / 7');
});

test('with reduced motion a disk is simply there', async () => {
  const page = await solo({ ...PHONE, reducedMotion: 'reduce' });
  await recordAnimations(page);
  await press(page, 'ff');
  expect(await drawn(page)).toBe('AAC');
  expect(await page.evaluate('animations')).toEqual([]);
});

test('a tower on B is told at once that the goal is C', async () => {
  const page = await solo(PHONE, 2);
  await press(page, 'fdk');
  expect(await caption(page)).toBe('A fine tower, but on B. The goal is C.');
});
