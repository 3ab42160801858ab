// How far a long job is. It goes by what has been done, and not by a clock.

/** Is told how far a job is, from 0 to 1. */
export type Tell = (share: number) => void;

/** For a step that takes up this stretch of the whole job. */
export const during =
  (from: number, to: number, tell?: Tell): Tell =>
  (share) =>
    tell?.(from + share * (to - from));

/** Gives each of the parts in turn its stretch of the job, by its size. */
export function bySize(total: number, tell?: Tell): (size: number) => Tell {
  let done = 0;
  return (size) => during(done / total, (done += size) / total, tell);
}

/** Runs a job whose reports go to another thread: one for each whole percent, and 1 once it is done. */
export async function inPercents<Result>(
  tell: Tell | undefined,
  job: (tell: Tell) => Promise<Result>,
): Promise<Result> {
  let told = 0;
  const result = await job((share) => {
    const percent = Math.floor(100 * share);
    if (percent > told && percent < 100) tell?.((told = percent) / 100);
  });
  tell?.(1);
  return result;
}
