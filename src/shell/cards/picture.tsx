// A picture to pass on, under the button that saves or shares it.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { inLanguage } from '../language/language.ts';
import { Button, Message } from '../ui/controls.tsx';

export const pictureWords = inLanguage(
  {
    name: 'Picture',
    save: 'Save the picture',
    failed: 'This browser could not make the picture.',
  },
  {
    name: 'Afbeelding',
    save: 'Afbeelding bewaren',
    failed: 'Deze browser kon de afbeelding niet maken.',
  },
);

interface Props {
  label: string;
  /** It is called once. */
  draw(canvas: HTMLCanvasElement): Promise<void>;
  onSave(png: Blob): void;
}

/** It is shown as a canvas, because the page's policy allows no image from a blob. */
export function PictureToSave({ label, draw, onSave }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  /** Null if it could not be made. */
  const png = useSignal<Blob | null | undefined>(undefined);
  useLayoutEffect(() => {
    const { current } = canvas;
    if (!current) return;
    draw(current)
      .then(() => current.toBlob((blob) => (png.value = blob), 'image/png'))
      .catch(() => (png.value = null));
  }, []);
  return (
    <>
      <Button disabled={!png.value} onClick={() => png.value && onSave(png.value)}>
        {pictureWords.save}
      </Button>
      <Message text={png.value === null && pictureWords.failed} />
      <canvas ref={canvas} role="img" aria-label={label} />
    </>
  );
}
