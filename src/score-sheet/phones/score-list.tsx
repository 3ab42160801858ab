// One board's games on a phone, each with a field for its score.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { grouped } from '../../../worker/grouped.ts';
import { nameOfTarget, type Target } from '../../../worker/score-sheet/event/submission.ts';
import type { Format } from '../../../worker/score-sheet/formats.ts';
import { orSay } from '../sheet-worker.ts';
import type { Drafts } from '../drafts.ts';
import { eventWords } from '../event/words.ts';
import { cellName } from '../naming.ts';
import { refusalOf, scoreOf } from '../typed.ts';
import type { Scorer } from './scorer.ts';
import { words } from './words.ts';

interface Phone {
  scorer: Scorer;
  drafts: Drafts;
}

interface Game {
  cell: Target;
  score: number | null;
  format: Format;
}

function Row({ scorer, drafts, cell, score, format }: Phone & Game): JSX.Element {
  const shown = scorer.shownAt(cell, score);
  const draft = drafts.at(cell);
  /** What the field showed when it got the focus, whatever has come in since. */
  const seen = useSignal(shown.score);
  const refusal = useSignal('');
  const note = useRef<HTMLElement>(null);
  useEffect(() => {
    if (refusal.value) note.current?.scrollIntoView({ block: 'nearest' });
  }, [refusal.value]);

  function send(): boolean {
    const typed = drafts.at(cell);
    if (!typed) return true;
    const text = typed.text.trim();
    refusal.value = refusalOf(text, format);
    if (refusal.value) return false;
    drafts.remove(typed);
    seen.value = scoreOf(text);
    if (text || typed.was !== null) orSay(scorer.enter({ cell, text, was: typed.was }));
    return true;
  }

  return (
    <li>
      <bdi>{cell.player}</bdi>
      {draft && (
        <button type="button" onClick={send}>
          {words.send}
        </button>
      )}
      <input
        inputmode="decimal"
        enterkeyhint="send"
        maxlength={20}
        autocomplete="off"
        aria-label={cellName(cell)}
        aria-invalid={refusal.value ? true : undefined}
        value={draft?.text ?? String(shown.score ?? '')}
        onFocus={({ currentTarget }) => {
          seen.value = shown.score;
          // Back from another window, the typing goes on where it was.
          if (!draft) currentTarget.select();
        }}
        onInput={({ currentTarget }) => {
          refusal.value = '';
          const was = drafts.at(cell)?.was;
          drafts.set({
            cell,
            text: currentTarget.value,
            was: was === undefined ? seen.value : was,
          });
        }}
        // Only going on to another score sends this one. A phone also takes the focus away for a call or a lock.
        onBlur={({ relatedTarget }) => relatedTarget instanceof HTMLInputElement && send()}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && send() && currentTarget.blur()}
      />
      <small ref={note} aria-live="polite" class={draft ? 'unsent' : shown.state}>
        {draft ? refusal.value || words.unsent : words.states[shown.state]}
      </small>
    </li>
  );
}

const titleOf = ({ cell: { round, number } }: Pick<Game, 'cell'>): string =>
  round === 'final' ? `${eventWords.final}, ${eventWords.game(number)}` : eventWords.game(number);

function noteFor({ sheet, outbox }: Scorer): string | false | null {
  const { answer, board } = outbox.value;
  if (!sheet) return answer && words.fetching;
  if (sheet.games.length > 0) return words.howToType;
  return (board > 0 || sheet.boards === 0) && words.noGames;
}

export function ScoreList(phone: Phone): JSX.Element {
  const [{ sheet }, note] = [phone.scorer, noteFor(phone.scorer)];
  return (
    <>
      {note && (
        <section class="card">
          <p class="aside">{note}</p>
        </section>
      )}
      {sheet &&
        [...grouped(sheet.games, titleOf)].map(([title, games]) => (
          <section class="card" key={title}>
            <h2>{title}</h2>
            <ul>
              {games.map((game) => (
                <Row key={nameOfTarget(game.cell)} {...phone} {...game} format={sheet.format} />
              ))}
            </ul>
          </section>
        ))}
    </>
  );
}
