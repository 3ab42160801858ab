// One board's games on a phone, each with a field for its score.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { grouped } from '../../../worker/grouped.ts';
import { nameOfTarget } from '../../../worker/score-sheet/event/submission.ts';
import type { Format } from '../../../worker/score-sheet/formats.ts';
import { orSay } from '../sheet-worker.ts';
import type { Drafts } from '../drafts.ts';
import { cellName, gameName } from '../naming.ts';
import { refusalOf, refuseUndo, scoreOf } from '../typed.ts';
import type { Sheet } from './messages.ts';
import type { Scorer } from './scorer.ts';
import { words } from './words.ts';

interface Phone {
  scorer: Scorer;
  drafts: Drafts;
}

type Game = Sheet['games'][number];

function Row(props: Phone & Game & { format: Format }): JSX.Element {
  const { scorer, drafts, cell, score, span, against, playedAt, format } = props;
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
    refusal.value = refusalOf(text, format, span);
    if (refusal.value) return false;
    drafts.remove(typed);
    seen.value = scoreOf(text);
    if (text || typed.was !== null) orSay(scorer.enter({ cell, text, was: typed.was }));
    return true;
  }

  return (
    <li>
      <span class="who">
        <bdi>{cell.player}</bdi>
        {against && <span class="aside">{words.against(against)}</span>}
        {playedAt && <span class="aside">{words.playedAt(playedAt)}</span>}
      </span>
      {draft && (
        <button type="button" onClick={send}>
          {words.send}
        </button>
      )}
      <input
        inputmode={span ? 'numeric' : 'decimal'}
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
        onBeforeInput={refuseUndo}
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

function titleOf({ cell }: Game): string {
  return gameName(cell).replace(/^./, (first) => first.toUpperCase());
}

function noteFor({ sheet, outbox }: Scorer): string | false | null {
  const { answer, board } = outbox.value;
  if (!sheet) return answer && words.fetching;
  const next = sheet.games.find(({ score }) => score === null) ?? sheet.games.at(-1);
  if (next) return next.span ? words.howToTotal(next.span) : words.howToType;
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
