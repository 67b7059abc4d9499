import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { findOrInstall, tryToInstall } from './programs.js';

function playwrightChromium() {
  const path = chromium.executablePath();
  if (!existsSync(path)) {
    console.log("Installing Playwright's Chromium, which the tests need.");
    tryToInstall('npx', 'playwright-core', 'install', '--no-shell', 'chromium');
  }
  return existsSync(path) ? path : '';
}

/** Runs once before all tests, and hands them a Chromium in `CHROMIUM_PATH`, which is empty if there is none. */
export default function setup(): void {
  const named = process.env.CHROMIUM_PATH;
  if (named && !existsSync(named)) throw new Error(`CHROMIUM_PATH is ${named}, but there is no such file.`);
  process.env.CHROMIUM_PATH = findOrInstall('chromium') ?? playwrightChromium();
}
