import { analyse } from 'chardet';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

const SAMPLE_BYTES = 16_384;
/** What chardet gives UTF-8 that has one accent and no fault. */
const SURE = 80;

/** chardet knows UTF-16 only by its mark. A header is plain ASCII in just one byte order. */
const utf16Of = (bytes: Uint8Array): string | undefined =>
  ['utf-16le', 'utf-16be'].find((order) =>
    /[\t-~]{6}/.test(legacyHookDecode(bytes.subarray(0, SAMPLE_BYTES), order)),
  );

/** Only Unicode is taken from chardet: a few names are too little to tell code pages apart. */
function unicodeOf(bytes: Uint8Array): string | undefined {
  // It needs seconds for a large file, so it gets the accents, each with the byte that follows.
  const accents = bytes.filter((byte, at) => (byte | bytes[at - 1]) & 0x80);
  return analyse(accents.subarray(0, SAMPLE_BYTES)).find(
    ({ name, confidence }) => /^UTF-(?:8|16)/.test(name) && confidence >= SURE,
  )?.name;
}

export function decode(bytes: Uint8Array): string {
  // Rows in Windows-1252 get added to files that began as UTF-8, so that mark settles nothing.
  const body = bytes.subarray(getBOMEncoding(bytes) === 'utf-8' ? 3 : 0);
  return legacyHookDecode(body, utf16Of(body) ?? unicodeOf(body) ?? 'windows-1252');
}
