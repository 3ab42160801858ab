// This imports nothing, so that any module can use it while it loads.
export const LANGUAGES = ['en', 'nl'] as const;
export type Language = (typeof LANGUAGES)[number];

let spoken: Language | undefined;

/** The first of the browser's languages that the app has, or else English. */
function browserLanguage(): Language {
  for (const tag of globalThis.navigator?.languages ?? []) {
    const known = LANGUAGES.find((each) => each === tag.toLowerCase().split('-')[0]);
    if (known) return known;
  }
  return 'en';
}

export const language = (): Language => (spoken ??= browserLanguage());

/** Null follows the browser. */
export function speak(chosen: Language | null): void {
  spoken = chosen ?? browserLanguage();
}

/**
 * A table of words, or a function, that answers in the language of the moment it is used.
 * A plain string cannot follow a change, so read one only when it is about to be shown.
 */
export function inLanguage<Words>(english: Words, dutch: NoInfer<Words>): Words {
  const now = (): Words => (language() === 'nl' ? dutch : english);
  if (!(english instanceof Object)) return now();
  return new Proxy(english, {
    get: (_, key) => Reflect.get(now() as object, key),
    apply: (_, self, values) => Reflect.apply(now() as () => unknown, self, values),
  });
}
