import { render } from 'preact-render-to-string';
import { language } from '../../shell/language/language.ts';
import type { Publication } from '../results/publication.ts';
import fileStyle from './file.css?inline';
import { oneLine } from './message.ts';
import sectionsStyle from './sections.css?inline';
import { Heading, Sections } from './sections.tsx';
import { words } from './words.ts';

/** A page that stands alone, with no script and no request. */
export function htmlOf(publication: Publication): string {
  const { club, title } = publication;
  const page = (
    <html lang={language()}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'"
        />
        <title>{[title, club].map(oneLine).filter(Boolean).join(' · ')}</title>
        <style dangerouslySetInnerHTML={{ __html: fileStyle + sectionsStyle }} />
      </head>
      <body>
        <main class="published">
          <Heading publication={publication} />
          <Sections publication={publication} />
        </main>
      </body>
    </html>
  );
  return `<!doctype html>${render(page)}`;
}

/** Without its ending, and safe on any disk and in any address. */
export function fileNameOf({ title, subtitle }: Publication): string {
  const bare = `${title} ${subtitle}`.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return [words.fileName, ...(bare.match(/[a-z\d]+/g) ?? [])]
    .join('-')
    .replace(/^(.{1,60})(-.*)?$/, '$1')
    .slice(0, 60);
}
