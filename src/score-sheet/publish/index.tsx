import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { handOver } from '../../shell/cards/file.tsx';
import { CopyField, linkTo } from '../../shell/cards/share.tsx';
import { showSheet } from '../../shell/cards/show.tsx';
import { language } from '../../shell/language/language.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { Button, Message } from '../../shell/ui/controls.tsx';
import type { Publication } from '../results/publication.ts';
import { sayLeftOut } from './extract.ts';
import { fileNameOf, htmlOf } from './file.tsx';
import { writeLink } from './link.ts';
import { messageOf } from './message.ts';
import { drawPicture } from './picture.ts';
import './publish.css';
import { isPrivate } from './reach.ts';
import { words } from './words.ts';

interface PictureProps {
  publication: Publication;
  onSave(png: Blob): void;
}

/** It is shown as a canvas, because the page's policy allows no image from a blob. */
function Picture({ publication, onSave }: PictureProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  /** Null if it could not be made. */
  const png = useSignal<Blob | null | undefined>(undefined);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    drawPicture(publication, canvas.current).then(
      (blob) => (png.value = blob),
      () => (png.value = null),
    );
  }, [publication]);
  return (
    <section>
      <h2>{words.picture}</h2>
      <Button disabled={!png.value} onClick={() => png.value && onSave(png.value)}>
        {words.savePicture}
      </Button>
      <Message text={png.value === null && words.noPicture} />
      <canvas ref={canvas} role="img" aria-label={words.pictureOf(publication.title)} />
    </section>
  );
}

/** If the share sheet is left or refused, the text is still there to copy. */
const Share = (data: ShareData): VNode | null =>
  'share' in navigator ? (
    <Button onClick={() => navigator.share(data).catch(() => {})}>{shellWords.share}</Button>
  ) : null;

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
              <Share text={text} />
            </CopyField>
          </section>
          <section>
            <h2>{shellWords.link}</h2>
            <p class="aside">{words.linkHow}</p>
            {leftOut && <p class="message">{`${leftOut} ${words.fileHasAll}`}</p>}
            {isPrivate(location.hostname) && <p class="message">{words.nearby(location.host)}</p>}
            <CopyField label={shellWords.link} text={url} rows={2}>
              <Share url={url} />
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
          <Picture publication={publication} onSave={(png) => save(png, 'png', 'image/png')} />
        </div>
      </div>
    </>
  ));
}
