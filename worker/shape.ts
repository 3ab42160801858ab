import * as v from 'valibot';
import { refuse, type Refusal, type SaveReason } from './contract.ts';

/** Checks that stored data has a shape, and names the first field that has not. */
export function readShape<Schema extends v.GenericSchema>(
  schema: Schema,
  stored: unknown,
): { ok: true; value: v.InferOutput<Schema> } | Refusal<SaveReason> {
  const parsed = v.safeParse(schema, stored, { abortEarly: true });
  if (parsed.success) return { ok: true, value: parsed.output };
  return refuse(`Its “${v.getDotPath(parsed.issues[0])}” is missing or of the wrong kind.`);
}
