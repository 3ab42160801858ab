// The part of @exodus/bytes that is used. Its published types would bring all of Node's into the rules.
export function getBOMEncoding(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' | null;
export function legacyHookDecode(bytes: Uint8Array, fallback: string): string;
