import * as v from 'valibot';
import { fault, type Fault } from './contract.ts';

/** Checks that stored data has a shape, and names the first field that has not. */
export function readShape<Schema extends v.GenericSchema>(
  schema: Schema,
  stored: unknown,
): { ok: true; value: v.InferOutput<Schema> } | Fault<'badField'> {
  const parsed = v.safeParse(schema, stored, { abortEarly: true });
  if (parsed.success) return { ok: true, value: parsed.output };
  return fault('badField', v.getDotPath(parsed.issues[0]) ?? '');
}
