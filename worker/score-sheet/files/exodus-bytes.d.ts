// The part of @exodus/bytes that is used. Its published types would bring all of Node's into the rules.
export function legacyHookDecode(bytes: Uint8Array, encoding?: string): string;
export function toBase64(bytes: Uint8Array): string;
export function fromBase64(text: string): Uint8Array;
