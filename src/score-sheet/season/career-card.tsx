// One member's evenings, on a card over the season.
import type { VNode } from 'preact';
import type { Evening } from '../../../worker/score-sheet/season/careers.ts';
import type { SeasonRow } from '../../../worker/score-sheet/season/season.ts';
import { showSheet } from '../../shell/cards/show.tsx';
import { dayName } from '../../shell/ui/calendar.ts';
import { events } from '../device.ts';
import { routeOf } from '../routes.ts';
import { sheetWorker } from '../sheet-worker.ts';
import { words } from '../words.ts';
import { averageOf, careerParts } from './career.tsx';
import { seasonWords as text } from './words.ts';

const MOST_EVENINGS = 100;

function Evenings({ evenings }: { evenings: Evening[] }): VNode {
  const labels = { placePoints: text.measures.placePoints, par: words.par, points: words.points };
  const extras = (Object.keys(labels) as (keyof typeof labels)[]).filter((extra) =>
    evenings.some((evening) => evening[extra] !== undefined),
  );
  const heads = [words.date, words.place, words.played, words.total, words.average];
  return (
    <div class="listing" tabIndex={0} role="group" aria-label={text.measures.attended}>
      <table class="ruled games" aria-label={text.measures.attended}>
        <thead>
          <tr>
            {[...heads, ...extras.map((extra) => labels[extra])].map((label) => (
              <th scope="col">{label}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {evenings.map((evening) => (
            <tr>
              <th scope="row">
                <a href={routeOf(evening.key)}>
                  {dayName(evening.plan.date)} <small>{evening.plan.name}</small>
                </a>
              </th>
              <td>{`${evening.place}/${evening.field}`}</td>
              <td>{evening.games}</td>
              <td class="points">{evening.total}</td>
              <td>{words.hundredths(averageOf(evening))}</td>
              {extras.map((extra) => (
                <td>{evening[extra] !== undefined && words.figure(evening[extra])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export async function showCareer({ member, name }: SeasonRow, signal: AbortSignal): Promise<void> {
  const evenings = await sheetWorker.call(async (api) => api.career(events.stored.peek(), member));
  // A second tap may have come meanwhile.
  if (document.querySelector('dialog[open]')) return;
  showSheet({ title: name, kind: 'score-sheet form', signal }, () => (
    <>
      <p class="aside">{text.aboutCareer}</p>
      {careerParts(evenings)}
      <Evenings evenings={evenings.slice(-MOST_EVENINGS).toReversed()} />
    </>
  ));
}
