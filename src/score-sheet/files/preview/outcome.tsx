// What came of the reading: what to look out for, how the sums compare, and the games by player.
import type { VNode } from 'preact';
import type { Remark } from '../../../../worker/score-sheet/files/account.ts';
import type { Preview, Some } from '../../../../worker/score-sheet/files/preview.ts';
import { addressOf } from '../../../../worker/score-sheet/files/terms.ts';
import { worded } from '../../../../worker/wording.ts';
import { dayName } from '../../../shell/ui/calendar.ts';
import { SwitchRow } from '../../../shell/ui/controls.tsx';
import { words } from '../../words.ts';
import { fileWords as text } from '../words.ts';
import { sentenceOf, type Props } from './parts.tsx';
import styles from './preview.module.css';

const MOST_DATES = 3;

const More = ({ of }: { of: Some<unknown> }): VNode | null =>
  of.count > of.items.length ? (
    <p class="aside">{text.andMore(of.count - of.items.length)}</p>
  ) : null;

function Remarks({ state, preview, remarks }: Props & { remarks: Some<Remark> }): VNode {
  return (
    <>
      <ul class={styles.remarks}>
        {remarks.items.map((remark, at) => (
          <li key={at}>
            <span>{sentenceOf(remark, preview)}</span>
            <button
              type="button"
              aria-label={text.showCell(addressOf(remark.row, remark.column))}
              onClick={() => state.show(remark, true)}
            >
              {addressOf(remark.row, remark.column)}
            </button>
          </li>
        ))}
      </ul>
      <More of={remarks} />
    </>
  );
}

export function Warnings({ state, preview }: Props): VNode {
  const { evenings, doubles, replaced, questions, excess, isDamaged, toSettle } = preview;
  const warnings = [
    excess && worded(text.refusals, excess),
    isDamaged && text.damaged,
    evenings.some(({ date }) => !date) && text.needsDate,
    doubles.length > 0 && text.doubles(doubles.join(', ')),
    replaced.count > 0 && text.replaces(replaced.count),
    toSettle > 0 && text.toSettle(toSettle),
  ];
  return (
    <>
      {state.answers.value.leavesOut && questions.count > 0 && (
        <div class={`message ${styles.beside}`}>
          <span>{text.leftOut(questions.count)}</span>
          <button type="button" onClick={() => state.answer({ leavesOut: false }, true)}>
            {text.askAgain}
          </button>
        </div>
      )}
      {warnings.map(
        (warning) =>
          warning && (
            <p key={warning} class="message">
              {warning}
            </p>
          ),
      )}
    </>
  );
}

export function Checks({ state, preview }: Props): VNode {
  const { agreed, differences, zeros, known, carried, continued, stray, events } = preview;
  const formats = [...new Set(events.items.map(({ format }) => words.formats[format]))];
  // With the month in words, a day that was taken for a month shows.
  const days = [...new Set(events.items.map(({ date }) => dayName(date, { dateStyle: 'long' })))];
  const isDated = days.length > 0 && preview.evenings.every(({ date }) => date);
  const sentences = [
    isDated && text.playedOn(days.slice(0, MOST_DATES), days.length > MOST_DATES),
    events.count > 1 && text.eventCount(events.count),
    preview.format === undefined && formats.length > 0 && text.inFormats(formats),
    ...preview.dropped.map((count) => text.dropped(count)),
    known > 0 && text.known(known),
    carried > 0 && text.carried(carried),
    continued > 0 && text.continued(continued),
    stray && text.stray(stray.row, stray.text),
  ].filter(Boolean);
  const isDisputed = preview.questions.items.some(({ why }) =>
    /^(?:wrong|drops|averageOf|disagree)/.test(why.code),
  );
  return (
    <>
      {agreed > 0 && differences.count === 0 && !isDisputed && (
        <p class={styles.agreed}>{text.agreed(agreed)}</p>
      )}
      {differences.count > 0 && (
        <details class="message" open={differences.count < 4}>
          <summary>{text.differ(differences.count, agreed)}</summary>
          <Remarks state={state} preview={preview} remarks={differences} />
        </details>
      )}
      {zeros > 0 && (
        <SwitchRow
          label={text.zeros}
          hint={text.zerosHint(zeros, Boolean(state.answers.value.zeros))}
          get={() => Boolean(state.answers.value.zeros)}
          set={(isOn) => state.answer({ zeros: isOn })}
        />
      )}
      {sentences.length > 0 && <p class="aside">{sentences.join(' ')}</p>}
    </>
  );
}

function Players({ players }: Pick<Preview, 'players'>): VNode {
  return (
    <div class="listing" tabindex={0} role="group" aria-label={text.byPlayer}>
      <table class="ruled games" aria-label={text.byPlayer}>
        <thead>
          <tr>
            {[words.player, text.what.games, text.total, text.roles.average].map((label) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {players.items.map(({ name, class: group, games, total }) => (
            <tr key={name}>
              <th scope="row">
                <bdi>{name}</bdi>
                {group && <small>{group}</small>}
              </th>
              <td>{games}</td>
              <td class="points">{total}</td>
              <td>{text.average(total / games)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Outcome({ state, preview }: Props): VNode {
  const { players, replaced, amended, notes } = preview;
  return (
    <>
      {replaced.count > 0 && (
        <>
          <h2>{text.replaced}</h2>
          <ul class={styles.remarks}>
            {replaced.items.map(({ player, was, score }, at) => (
              <li key={at}>{`${player}: ${was} → ${score ?? '–'}`}</li>
            ))}
          </ul>
          <More of={replaced} />
        </>
      )}
      {amended.count > 0 && (
        <>
          <h2>{text.amended}</h2>
          <ul class={styles.remarks}>
            {amended.items.map(({ player, was, is }, at) => (
              <li key={at}>{`${player ? `${player}: ` : ''}${was || '–'} → ${is || '–'}`}</li>
            ))}
          </ul>
          <More of={amended} />
        </>
      )}
      {players.count > 0 && (
        <>
          <h2>{text.byPlayer}</h2>
          <Players players={players} />
          <More of={players} />
        </>
      )}
      {notes.count > 0 && (
        <>
          <h2>{text.withoutGames}</h2>
          <Remarks state={state} preview={preview} remarks={notes} />
        </>
      )}
    </>
  );
}
