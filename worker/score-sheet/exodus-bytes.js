// A module of our own, so that the types beside it are used in place of the published ones.
export { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
