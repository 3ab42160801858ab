// Run once before the browser tests, which share what it installs, and its server.
import { findChromium } from './find-chromium.ts';
import { findMosquitto } from './mosquitto.ts';
import { serve } from './server.ts';

export default async function setUp() {
  process.env.CHROMIUM_PATH = findChromium();
  findMosquitto();
  const { url, stop } = await serve();
  process.env.APP_URL = url;
  return stop;
}
