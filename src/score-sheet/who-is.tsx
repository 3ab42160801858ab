// Whom typed names mean. One that is close to a member's is asked about, so that a misspelling splits no season.
import { signal as signalOf, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Names, type Named } from '../../worker/score-sheet/club/names.ts';
import type { Say } from './device.ts';
import { showForm } from './form-card.tsx';
import { words } from './words.ts';
import './who-is.css';

/** `answer` is a member's id, '' for someone new, and undefined until it is given. */
export interface Doubt {
  name: string;
  close: Pick<Named, 'id' | 'name'>[];
  answer: string | undefined;
  onAnswer(answer: string): void;
}

export function WhoIs({ name, close, answer, onAnswer }: Doubt): VNode {
  const group = useId();
  const options = [
    ...close.map((member) => [member.id, words.isKnown(member.name)]),
    ['', words.someoneNew(name)],
  ];
  return (
    <fieldset class="who-is">
      <legend>{words.closeTo(name)}</legend>
      {options.map(([id, label]) => (
        <label key={id}>
          <input type="radio" name={group} checked={answer === id} onChange={() => onAnswer(id)} />
          <bdi>{label}</bdi>
        </label>
      ))}
    </fieldset>
  );
}

type Answers = Signal<Map<string, string>>;

function askAbout(
  doubts: Map<string, Named[]>,
  answers: Answers,
  signal: AbortSignal,
): Promise<boolean> {
  return new Promise((resolve) => {
    function submit(say: Say): unknown {
      const open = [...doubts.keys()].find((name) => !answers.value.has(name));
      if (open) return say(words.answerAll(open));
      resolve(true);
      return true;
    }
    const onClose = (): void => resolve(false);
    showForm({ title: words.sameQuestion, signal, yes: words.goOn, submit, onClose }, () =>
      [...doubts].map(([name, close]) => (
        <WhoIs
          name={name}
          close={close}
          answer={answers.value.get(name)}
          onAnswer={(answer) => (answers.value = new Map(answers.value).set(name, answer))}
        />
      )),
    );
  });
}

/** For each name, the member whom it means, or a new one. Null if the question was put away. */
export async function whoAre(
  typed: string[],
  members: readonly Named[],
  signal: AbortSignal,
): Promise<Named[] | null> {
  const names = new Names(members);
  const [known, doubts] = [[...members], new Map<string, Named[]>()];
  function newcomer(name: string): Named {
    const id = names.newMemberId(name);
    const person = { id, name, ids: [id] };
    names.add(person);
    known.push(person);
    return person;
  }
  for (const name of typed) {
    if (names.same(name)) continue;
    const close = names.close(name);
    // One who is certainly new can be what a later name in the list is close to.
    if (close.length > 0) doubts.set(name, close);
    else newcomer(name);
  }
  const answers: Answers = signalOf(new Map());
  if (doubts.size > 0 && !(await askAbout(doubts, answers, signal))) return null;
  return typed.map(
    (name) =>
      names.same(name) ?? known.find(({ id }) => id === answers.value.get(name)) ?? newcomer(name),
  );
}
