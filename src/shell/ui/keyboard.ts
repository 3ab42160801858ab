type Press = Pick<KeyboardEvent, 'key' | 'code'>;

/**
 * A key's name in lower case, the same on every layout. Digits go by their place, because AZERTY
 * has them under Shift, and so do letters where the layout has no Latin ones.
 */
export function keyOf({ key, code }: Press): string {
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  const isForeign = key === 'Dead' || /[^ -~]/.test(key);
  const letter = isForeign ? /^Key([A-Z])$/.exec(code)?.[1] : undefined;
  return (digit ?? letter ?? key).toLowerCase();
}

/** Like `keyOf`, but empty for a key that has been used already, or is a shortcut of the browser's. */
export const gameKey = (event: KeyboardEvent): string =>
  event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey ? '' : keyOf(event);
