// The page that a link opens. It reads nothing of the device's, and writes nothing.
import type { Page } from '../../shell/app/contract.ts';
import { showLinkRefusal } from '../../shell/cards/failure.tsx';
import { Button, WayBack } from '../../shell/ui/controls.tsx';
import { mount } from '../../shell/ui/mount.ts';
import '../score-sheet.css';
import '../print.css';
import { sayLeftOut } from './extract.ts';
import { readLink } from './link.ts';
import { oneLine } from './message.ts';
import './sections.css';
import { Heading, Sections } from './sections.tsx';
import { words } from './words.ts';

export const page: Page = async ({ link, home, signal }) => {
  const extract = readLink(link);
  if (typeof extract === 'string')
    return showLinkRefusal(words.linkFaults[extract], () => (location.hash = home), signal);
  const { publication, language } = extract;
  const leftOut = sayLeftOut(extract.leftOut);
  document.title = oneLine(publication.title);
  const whole = (
    <main class="score-sheet published">
      <header class="page-header">
        <WayBack home={home} />
        <Heading publication={publication} lang={language} />
        <Button onClick={() => print()}>{words.print}</Button>
      </header>
      <div class="pile">
        {leftOut && <p class="card">{leftOut}</p>}
        <Sections publication={publication} lang={language} />
      </div>
    </main>
  );
  mount(whole, document.body, signal);
};
