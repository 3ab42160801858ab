import { handOver } from '../../shell/cards/file.tsx';
import { PictureToSave, pictureWords } from '../../shell/cards/picture.tsx';
import { CopyField, linkTo, ShareButton } from '../../shell/cards/share.tsx';
import { showSheet } from '../../shell/cards/show.tsx';
import { language } from '../../shell/language/language.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { Button } from '../../shell/ui/controls.tsx';
import type { Publication } from '../results/publication.ts';
import { sayLeftOut } from './extract.ts';
import { fileNameOf, htmlOf } from './file.tsx';
import { writeLink } from './link.ts';
import { messageOf } from './message.ts';
import { drawPicture } from './picture.ts';
import './publish.css';
import { isPrivate } from './reach.ts';
import { words } from './words.ts';

export function showPublish(publication: Publication, signal: AbortSignal): void {
  const text = messageOf(publication);
  const written = writeLink(publication, language());
  const [url, leftOut] = [linkTo(`results/${written.link}`), sayLeftOut(written.leftOut)];
  const save = (content: BlobPart, ending: string, type: string): void =>
    handOver(new File([content], `${fileNameOf(publication)}.${ending}`, { type }), signal);
  showSheet({ title: words.publish, kind: 'publish', signal, isSingle: true }, () => (
    <>
      <p class="aside">{words.how}</p>
      <div class="ways">
        <div>
          <section>
            <h2>{words.message}</h2>
            <CopyField
              label={words.message}
              text={text}
              rows={Math.min(text.split('\n').length, 6)}
            >
              <ShareButton text={text} />
            </CopyField>
          </section>
          <section>
            <h2>{shellWords.link}</h2>
            <p class="aside">{words.linkHow}</p>
            {leftOut && <p class="message">{`${leftOut} ${words.fileHasAll}`}</p>}
            {isPrivate(location.hostname) && <p class="message">{words.nearby(location.host)}</p>}
            <CopyField label={shellWords.link} text={url} rows={2}>
              <ShareButton url={url} />
            </CopyField>
          </section>
          <section>
            <h2>{words.file}</h2>
            <p class="aside">{words.fileHow}</p>
            <Button onClick={() => save(htmlOf(publication), 'html', 'text/html')}>
              {words.saveFile}
            </Button>
          </section>
        </div>
        <div>
          <section>
            <h2>{pictureWords.name}</h2>
            <PictureToSave
              label={words.pictureOf(publication.title)}
              draw={(canvas) => drawPicture(publication, canvas)}
              onSave={(png) => save(png, 'png', 'image/png')}
            />
          </section>
        </div>
      </div>
    </>
  ));
}
