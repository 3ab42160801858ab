// Dates and numbers, in the language of the page rather than that of the device.
export function locale(): string {
  const { lang } = document.documentElement;
  return lang === 'en' || lang === '' ? 'en-GB' : lang;
}

type Format = (value: number) => string;

/** Making a formatter costs far more than using one, so it lasts until the language changes. */
function kept(make: (language: string) => { format: Format }): Format {
  let made: { language: string; format: Format } | undefined;
  return (value) => {
    const language = locale();
    if (made?.language !== language) made = { language, format: make(language).format };
    return made.format(value);
  };
}

const number = (options: Intl.NumberFormatOptions): Format =>
  kept((language) => new Intl.NumberFormat(language, options));
const date = (options: Intl.DateTimeFormatOptions): Format =>
  kept((language) => new Intl.DateTimeFormat(language, options));

export const whole = number({ maximumFractionDigits: 0 });
export const tenths = number({ minimumFractionDigits: 1, maximumFractionDigits: 1 });
export const percent = number({ style: 'percent' });

export const day = date({ dateStyle: 'medium' });
export const moment = date({ dateStyle: 'medium', timeStyle: 'short' });
export const weekdayAndTime = date({ weekday: 'short', hour: '2-digit', minute: '2-digit' });
export const dayAndMonth = date({ day: 'numeric', month: 'short' });
export const monthAndYear = date({ month: 'short', year: 'numeric' });
