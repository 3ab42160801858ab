import type { Language } from './language.ts';

interface Numbers {
  /** The form of a word that goes with a count. */
  plural(count: number, one: string, other: string): string;
  /** A count and its noun. */
  counted(count: number, one: string, other: string): string;
  /** With one decimal. */
  decimal(value: number): string;
  /** A share from 0 to 1, with a decimal if it has one. */
  percent(share: number): string;
}

export function numbersIn(language: Language): Numbers {
  const rules = new Intl.PluralRules(language);
  const format = (options: Intl.NumberFormatOptions): ((value: number) => string) =>
    new Intl.NumberFormat(language, options).format;
  const whole = format({});
  const plural: Numbers['plural'] = (count, one, other) =>
    rules.select(count) === 'one' ? one : other;
  return {
    plural,
    counted: (count, one, other) => `${whole(count)} ${plural(count, one, other)}`,
    decimal: format({ minimumFractionDigits: 1, maximumFractionDigits: 1 }),
    percent: format({ style: 'percent', maximumFractionDigits: 1 }),
  };
}
