import { chromium } from 'playwright-core';
import { findChromium } from './find-chromium.ts';

const FEATURES_OFF = [
  // Each new window would spend a second of CPU on the pages of an address bar that nobody sees.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // Nor does a test need a second renderer standing by.
  'SpareRendererForSitePerProcess',
  // Ours replaces Playwright's list, so these repeat what keeps a browser steady and off the network.
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

export const launch = (...args) =>
  chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      // A name for loopback that is no secure context, as a laptop's address is to a phone.
      '--host-resolver-rules=MAP hall.test localhost',
      `--disable-features=${FEATURES_OFF}`,
      ...args,
    ],
  });
