// What kind of game a match is. Each `*.mode.ts` or `.tsx` beside this exports one `mode`, and is found by its name.
import type { ComponentChildren } from 'preact';
import * as v from 'valibot';
import type { Match } from '../../../worker/sjoel/match/match.ts';
import type { Scores } from '../../../worker/sjoel/match/terms.ts';
import type { Options, Sjoel } from '../../../worker/sjoel/types.ts';
import type { FinishedGame } from '../../results/history.ts';
import type { Step } from '../../shell/play/move-loop.ts';
import type { Medal } from '../../results/medal.tsx';
import type { Slot } from '../../shell/storage/saves.ts';
import type { SetUp } from '../match/new-match.ts';
import type { Turn } from '../turn.ts';

/** What a mode adds to a result card. */
export interface Remark {
  line?: string;
  /** What stands under the title, such as an opponent's face and words. */
  figure?: ComponentChildren;
  /** What the game has won. */
  medal?: Medal | null;
  /** The page that the mode is played from. */
  page?: { route: string; name: string };
  /** In the place of sharing the game's link. */
  share?(link: string): void;
}

/** An opponent who plays beside the board, and so takes no turn at it. */
export interface Beside {
  /** Settles once their game is known. Play does not wait for that. */
  ready: Promise<unknown>;
  /** That match, with their board as it is on the screen. */
  seen(match: Match): Match;
  /** The challenger's slide begins. */
  follow(step: Step<Sjoel>): void;
  /** That match, in which it is their turn, with their game played out. */
  complete(match: Match): Promise<Match>;
}

export interface Mode {
  /** Null for one that is never saved, and has no result. */
  slot: Slot | null;
  /** Names a game of which a player has only one. Asking for it again resumes it. */
  occasion?: string | number;
  /** For one whose terms are the same for all: whether it has the coach, whatever the settings say. */
  hasCoach?: boolean;
  /** Whether another aid is only for this game, and not its player's from then on. */
  isAidLent?: boolean;
  setsNoRecord?: boolean;
  /** Nothing is at stake, so a reload gives back a disc that was in flight. */
  isCasual?: boolean;
  /** Changes the parts that say whose game it is, and of what kind. */
  billing?(parts: string[], turn: Options, isInPlay: boolean): string[];
  /** In the place of the usual controls. */
  seat?(turn: Turn): void | Promise<void>;
  /** In the place of the usual totals, and of the second seat's turn. */
  beside?(turn: Turn): Beside;
  /** What a game that counts does besides going into the history. Safe to run twice. */
  finish?(scores: Scores, game: FinishedGame): Promise<unknown>;
  /** For the card of a game, at its end and from the history. */
  remark?(
    scores: Scores,
    game: FinishedGame,
    view: string,
    signal: AbortSignal,
  ): Promise<Remark | null>;
  /** The same again, if not with the next player to begin. */
  again?(terms: SetUp): Options;
}

export interface ModeFile {
  kind: string;
  /** Undefined if the tag is damaged. */
  of(tag: unknown): Mode | undefined;
  /** The game that `#/<view>/<kind>/<which>` starts. Null if there is none such. */
  at?(which: string): Options | null | Promise<Options | null>;
}

/** `fields` are those of its tag, which a save and a finished match keep. */
export const defineMode = <Fields extends v.ObjectEntries>(
  kind: string,
  fields: Fields,
  of: (tag: v.InferOutput<v.ObjectSchema<Fields, undefined>>) => Mode,
  at?: ModeFile['at'],
): ModeFile => ({
  kind,
  at,
  of(tag) {
    const read = v.safeParse(v.object(fields), tag);
    return read.success ? of(read.output) : undefined;
  },
});
