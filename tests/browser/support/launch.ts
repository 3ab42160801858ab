import { chromium } from 'playwright-core';
import { findChromium } from './find-chromium.ts';

export const launch = (...args) =>
  chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      ...args,
    ],
  });
