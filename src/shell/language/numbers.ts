// Numbers as the language of the moment writes them.
import { inLanguage } from './language.ts';

export const numberFormat = (options: Intl.NumberFormatOptions): ((value: number) => string) =>
  inLanguage(
    new Intl.NumberFormat('en', options).format,
    new Intl.NumberFormat('nl', options).format,
  );

export const whole = numberFormat({});

/** With one decimal. */
export const decimal = numberFormat({ minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** A share from 0 to 1, with a decimal if it has one. */
export const percent = numberFormat({ style: 'percent', maximumFractionDigits: 1 });

/** The form of a word that goes with a count. English and Dutch have the same rule. */
export const plural = (count: number, one: string, other: string): string =>
  Math.abs(count) === 1 ? one : other;

/** A count and its noun. */
export const counted = (count: number, one: string, other: string): string =>
  `${whole(count)} ${plural(count, one, other)}`;
