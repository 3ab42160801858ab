// The fields of a match's format, for the match card and for a room's lobby.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { boardName, conditionWords } from '../../results/conditions.ts';
import { ruleNames } from '../../results/rule-names.ts';
import { Choice, SwitchRow } from '../../shell/ui/controls.tsx';
import { hasKeys, hasMouse } from '../../shell/ui/devices.ts';
import { words as modeWords } from '../modes/words.ts';
import { words } from '../words.ts';
import { GAMES, HIGHEST_BOARD, isChoosable, TURNS, type SetUp } from './new-match.ts';
import { matchWords } from './words.ts';

export type Format = Omit<SetUp, 'mode' | 'seats'>;

const BOARDS = ['classic', 'one', 'tour'] as const;

interface Fields extends Record<'rules' | 'series' | 'turns' | 'board', VNode> {
  /** It never sways a finger. */
  realHand: VNode | false;
  about: string;
  whyNot: string | false;
}

export const describe = ({ rules, board, turnAbout, games }: Format, isCompany = true): string =>
  [
    ruleNames[rules],
    board && boardName(board),
    isCompany && matchWords.turnAbout[turnAbout ?? 'game'],
    games > 1 && matchWords.gamesEach(games),
  ]
    .filter(Boolean)
    .join(' · ');

/** Gives what draws the fields of a format. It keeps the board's number as that is typed. */
export function formatFields(
  first: Format,
  ruleSets: readonly Format['rules'][],
  choose: (change: Partial<Format>) => void,
): (now: Format) => Fields {
  const { boards } = modeWords;
  const typed = signal(String(first.board ?? 1));
  const number = (): number | undefined =>
    /^\s*\d+\s*$/.test(typed.value) && isChoosable(+typed.value) ? +typed.value : undefined;

  function type(text: string): void {
    typed.value = text;
    choose({ board: number() ?? 1 });
  }

  return ({ rules, games, turnAbout, realHand, board, tours }) => {
    const kind = board === null ? 'classic' : tours ? 'tour' : 'one';
    // Classic's rules are only for its own board.
    const chooseRules = (to: typeof rules): void =>
      choose({ rules: to, ...(to === 'classic' && { board: null, tours: false }) });
    const chooseBoard = (to: typeof kind): void =>
      choose({
        board: to === 'classic' ? null : (number() ?? 1),
        tours: to === 'tour',
        rules: to !== 'classic' && rules === 'classic' ? 'federation' : rules,
      });
    const names = ruleSets.map((each) => [each, ruleNames[each]] as const);
    const counts = GAMES.map((each) => [each, matchWords.gamesEach(each)] as const);
    const ways = TURNS.map((each) => [each, matchWords.turnAbout[each ?? 'game']] as const);
    const kinds = BOARDS.map((each) => [each, boards.kinds[each]] as const);
    return {
      about: `${matchWords.about[rules]} ${board ? boards.about[kind] : ''}`,
      whyNot: board !== null && !number() && boards.badNumber(HIGHEST_BOARD),
      rules: (
        <Choice label={matchWords.rules} options={names} value={rules} onChoose={chooseRules} />
      ),
      series: (
        <Choice
          label={matchWords.series}
          options={counts}
          value={games}
          onChoose={(to) => choose({ games: to })}
        />
      ),
      turns: (
        <Choice
          label={matchWords.turns}
          options={ways}
          value={turnAbout}
          onChoose={(to) => choose({ turnAbout: to })}
        />
      ),
      realHand: (hasKeys() || hasMouse()) && (
        <SwitchRow
          label={conditionWords.realHand}
          hint={words.realHandHint}
          get={() => realHand}
          set={(on) => choose({ realHand: on })}
        />
      ),
      board: (
        <>
          <Choice label={boards.board} options={kinds} value={kind} onChoose={chooseBoard} />
          <input
            inputMode="numeric"
            autocomplete="off"
            aria-label={boards.number}
            hidden={board === null}
            value={typed.value}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
        </>
      ),
    };
  };
}
