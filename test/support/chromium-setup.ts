import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { findOrInstall, findProgram } from './programs.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function playwrightChromium(): string {
  const path = chromium.executablePath();
  if (!existsSync(path)) execSync('npx playwright-core install --no-shell chromium', { stdio: 'inherit' });
  return path;
}

/** Runs once before all tests, and hands them a Chromium in `CHROMIUM_PATH`. */
export default function setup(): void {
  process.env.CHROMIUM_PATH ||= findOrInstall(() => findProgram(NAMES), 'chromium') ?? playwrightChromium();
  if (!existsSync(process.env.CHROMIUM_PATH)) {
    throw new Error(`CHROMIUM_PATH is ${process.env.CHROMIUM_PATH}, but there is no such file.`);
  }
}
