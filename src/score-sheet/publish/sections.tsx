// What the opened link and the file both show.
import type { VNode } from 'preact';
import type { Publication } from '../results/publication.ts';
import { Table } from '../results/table.tsx';
import { oneLine } from './message.ts';
import { words } from './words.ts';

interface Props {
  publication: Publication;
  lang?: string;
}

export const Heading = ({ publication: { club, title, subtitle }, lang }: Props): VNode => (
  <hgroup lang={lang}>
    {club && <p>{oneLine(club)}</p>}
    <h1>{oneLine(title)}</h1>
    {subtitle && <p>{oneLine(subtitle)}</p>}
  </hgroup>
);

export const Sections = ({ publication: { highlights, tables }, lang }: Props): VNode => (
  <>
    {tables.some(({ columns }) => columns.some(({ kind }) => kind === 'detail')) && (
      <p class="aside wider">{words.wider}</p>
    )}
    {highlights.length > 0 && (
      <section class="card highlights" lang={lang}>
        {highlights.map(({ heading, lines }) => (
          <div>
            <h2>{oneLine(heading)}</h2>
            <ul>
              {lines.map((line) => (
                <li>{oneLine(line)}</li>
              ))}
            </ul>
          </div>
        ))}
      </section>
    )}
    {tables.map((table) => (
      <section class="card" lang={lang}>
        <h2>{oneLine(table.title)}</h2>
        <Table table={table} />
        {table.note && <p class="aside">{oneLine(table.note)}</p>}
      </section>
    ))}
  </>
);
