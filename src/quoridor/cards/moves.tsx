import { signal as observable } from '@preact/signals';
import { createRef, type VNode } from 'preact';
import type { Opened } from '../../../worker/contract.ts';
import type { Options, Quoridor } from '../../../worker/quoridor/types.ts';
import type { Host } from '../../shell/app/contract.ts';
import { CopyField, showShareCard } from '../../shell/cards/share.tsx';
import { showSheet, type Options as CardOptions } from '../../shell/cards/show.tsx';
import { words as shellWords } from '../../shell/language/words.ts';
import type { Play } from '../../shell/play/play.ts';
import { Button, Message } from '../../shell/ui/controls.tsx';
import { writeLink, writeList } from '../notation.ts';
import { TWO_PEOPLE } from '../players.ts';
import { newOptions } from '../settings.ts';
import { analysisOf, readGame } from '../take-up.ts';
import { words } from '../words.ts';

export function shareGame(play: Play<Quoridor>, route: string, signal: AbortSignal): void {
  showShareCard(`${route}/${writeLink(play.options, play.moves)}`, signal);
}

export function analyseOwn({ options, moves }: Play<Quoridor>, host: Host<Quoridor>): void {
  host.markPlace();
  location.hash = analysisOf(options, moves);
}

const analyse = ({ save }: Opened<Quoridor>): void =>
  void (location.hash = analysisOf(save.options, save.moves));

/** Reads what is pasted, and hands on the game or says what is wrong with it. */
type Read = (then: (opened: Opened<Quoridor>) => void, ifEmpty?: () => void) => Promise<void>;

function showListCard(
  card: Omit<CardOptions, 'kind'>,
  { options, moves }: { options: Options; moves: readonly string[] },
  buttons: (read: Read) => VNode,
): void {
  const [field, problem] = [createRef<HTMLTextAreaElement>(), observable('')];
  const read: Read = async (then, ifEmpty) => {
    const text = field.current?.value ?? '';
    if (ifEmpty && !text.trim()) return ifEmpty();
    const game = await readGame(text, options).catch(() => shellWords.moveFaults.failed);
    problem.value = typeof game === 'string' ? game : '';
    // Once the message has taken its room.
    queueMicrotask(() => field.current?.scrollIntoView({ block: 'nearest' }));
    if (typeof game !== 'string' && field.current) then(game);
  };
  const body = (
    <>
      {moves.length > 0 && <CopyField label={words.list.soFar} text={writeList(moves)} />}
      <label class="field">
        <span>{words.list.paste}</span>
        <textarea ref={field} rows={2} autocapitalize="off" spellcheck={false} />
      </label>
    </>
  );
  const foot = (): VNode => (
    <>
      <Message text={problem.value} />
      <div class="actions">{buttons(read)}</div>
    </>
  );
  showSheet({ ...card, kind: 'quoridor-moves' }, () => body, foot);
}

export function showPasteCard(signal: AbortSignal): void {
  showListCard({ title: words.analysis[0], signal }, { options: TWO_PEOPLE, moves: [] }, (read) => (
    <Button class="main" onClick={() => read(analyse)}>
      {words.analyse}
    </Button>
  ));
}

export function showMovesCard(
  play: Play<Quoridor>,
  host: Host<Quoridor>,
  signal: AbortSignal,
): void {
  const options = newOptions(play.options);
  // With a clock it is another game, whose time is kept apart by its seed.
  if (!options.clock) options.seed = play.options.seed;
  showListCard({ title: words.list.title, signal }, { options, moves: play.moves }, (read) => (
    <>
      <Button onClick={() => read((opened) => host.takeUp(opened))}>{words.list.load}</Button>
      {!play.options.together && !options.seats && (
        <Button onClick={() => read(analyse, () => analyseOwn(play, host))}>{words.analyse}</Button>
      )}
      <Button onClick={() => shareGame(play, host.route, signal)}>{shellWords.share}</Button>
    </>
  ));
}
