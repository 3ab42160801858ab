// A device's event as it comes off the printer.
import { h } from 'preact';
import { renderToStaticMarkup } from 'preact-render-to-string';
import { Printed } from '../../../../src/score-sheet/results/paper.tsx';
import { sheetApi } from '../../../../worker/score-sheet/sheet-api.ts';

const MARKS = [
  [/<s>(.*?)<\/s>/g, '~$1~'],
  [/(data-mark="won"><bdi>)(.*?)</g, '$1*$2*<'],
  [/<small>(.*?)<\/small>/g, ' ($1)'],
  [/<[^>]*>/g, ''],
  [/&amp;/g, '&'],
];
const textOf = (html) => MARKS.reduce((text, [from, to]) => text.replace(from, to), html);
const all = (html, tag) => html.match(new RegExp(`<(${tag})[ >].*?</\\1>`, 'g')) ?? [];

/** Each table or card, whose lines have ` | ` between their cells. A `~score~` is struck out, and a `*name*` won. */
export function printed({ stored, key, event }, paper = 'results') {
  const handicaps = sheetApi.handicaps(stored, key);
  const html = renderToStaticMarkup(h(Printed, { paper, event: event(), handicaps }));
  return all(html.replaceAll('</li><li>', ', '), 'section').map((section) => {
    const [head, ...lines] = all(section, 'tr').map((row) =>
      all(row, 'th|td').map(textOf).join(' | '),
    );
    const [title, note] = ['h2', 'p'].map((tag) => all(section, tag).map(textOf)[0]);
    return { title, note, head, lines };
  });
}

export const byTitle = (sections) => Object.fromEntries(sections.map((each) => [each.title, each]));
