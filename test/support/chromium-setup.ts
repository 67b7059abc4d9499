import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import type { TestProject } from 'vitest/node';
import { findOrInstall, tryToInstall } from './programs.js';

function playwrightChromium() {
  const path = chromium.executablePath();
  if (!existsSync(path)) {
    console.log("Installing Playwright's Chromium, which the tests need.");
    tryToInstall('npx', 'playwright-core', 'install', '--no-shell', 'chromium');
  }
  return existsSync(path) ? path : '';
}

/** Puts a whole Chromium in `CHROMIUM_PATH`, which is empty if there is none. */
export function findChromium() {
  const named = process.env.CHROMIUM_PATH;
  if (named && !existsSync(named)) throw new Error(`CHROMIUM_PATH is ${named}, but there is no such file.`);
  return (process.env.CHROMIUM_PATH = findOrInstall('chromium') ?? playwrightChromium());
}

/** Most tests use the headless shell: Chromium's engine without its windows, at about half the cost. */
export default function setup(project: TestProject): void {
  const shell = process.env.CHROMIUM_PATH ? null : findOrInstall('headlessShell');
  const whole = findChromium();
  project.provide('lightestChromium', shell ?? whole);
}
