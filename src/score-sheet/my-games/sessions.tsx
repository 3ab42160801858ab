// One player's games, day by day, the latest first.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { grouped } from '../../../worker/grouped.ts';
import { averageScore, byDiscs } from '../../../worker/score-sheet/my-games/figures.ts';
import { isPerfect } from '../../../worker/score-sheet/my-games/game.ts';
import { joined } from '../../history/parts.tsx';
import { dayName } from '../../shell/ui/calendar.ts';
import { Button, IconButton } from '../../shell/ui/controls.tsx';
import { words as sheetWords } from '../words.ts';
import { askToRemove, showCorrection, type View } from './cards.tsx';
import type { MyGame } from './my-games.ts';
import styles from './my-games.module.css';
import { words } from './words.ts';

const GAMES_A_PAGE = 12;
const PENCIL = 'M4 20l1-5L16 4l4 4L9 19z';
const BIN = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13';

/** Of the whole day, also where a page has only some of it. */
function summaryOf(session: MyGame[]): VNode[] {
  const kinds = [...byDiscs(session)];
  return kinds.map(([discs, games]) => (
    <p class="aside">
      {joined(kinds.length > 1 && words.discs(discs), words.sessionLine(averageScore(games)))}
    </p>
  ));
}

export function Sessions({ own, view }: { own: MyGame[]; view: View }): VNode {
  const [wanted, title] = [useSignal(0), useRef<HTMLHeadingElement>(null)];
  const pages = Math.ceil(own.length / GAMES_A_PAGE);
  const page = Math.min(wanted.value, pages - 1);
  const shown = own.toReversed().slice(page * GAMES_A_PAGE, (page + 1) * GAMES_A_PAGE);
  // The button that has the focus goes with its row.
  const keepFocus = (): void => title.current?.focus({ preventScroll: true });

  function row(game: MyGame): VNode {
    const { id, score, counts, format, firstRound } = game;
    return (
      <li key={id}>
        <b class={isPerfect(game) ? styles.perfect : undefined}>{score}</b>
        <span class="aside">
          {joined(
            counts?.join('-'),
            sheetWords.formats[format],
            firstRound !== null && words.firstRoundNote(firstRound),
          )}
        </span>
        <IconButton
          label={words.correctOf(score)}
          path={PENCIL}
          onClick={() => showCorrection(game, view)}
        />
        <IconButton
          label={words.removeOf(score)}
          path={BIN}
          onClick={() => askToRemove(game, view, keepFocus)}
        />
      </li>
    );
  }
  const turn = (to: number, label: string): VNode => (
    <Button aria-disabled={to < 0 || to >= pages} onClick={() => (wanted.value = Math.max(0, to))}>
      {label}
    </Button>
  );

  return (
    <section class="card">
      <h2 ref={title} tabIndex={-1}>
        {words.sessions}
      </h2>
      {[...grouped(shown, ({ date }) => date)].map(([date, games]) => (
        <div key={date} class={styles.session}>
          <h3>{dayName(date, { dateStyle: 'full' })}</h3>
          {summaryOf(own.filter((game) => game.date === date))}
          <ul>{games.map(row)}</ul>
        </div>
      ))}
      {pages > 1 && (
        <div class={styles.pages} data-repeats>
          {turn(page - 1, words.newer)}
          <span class="aside">{words.pageOf(page + 1, pages)}</span>
          {turn(page + 1, words.older)}
        </div>
      )}
    </section>
  );
}
