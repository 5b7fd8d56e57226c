// A well-formed request of every type, so that a refusal is about who sent it.
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { commandSchema, questionSchema, taskSchema } from '../../electron/contract/requests.ts';

/** What a JSON schema cannot say. */
const BY_FIELD = {
  bytes: new Uint8Array(1),
  png: new Uint8Array(1),
  currency: 'GBP',
  card: 'AS',
  show: { scene: 'break' },
  newPin: '1357',
  address: '127.0.0.1',
};

function leastOf(schema, field) {
  if (field in BY_FIELD) return BY_FIELD[field];
  if ('const' in schema) return schema.const;
  if (schema.enum) return schema.enum[0];
  const [first] = schema.anyOf ?? schema.oneOf ?? [];
  if (first) return leastOf(first);
  if (schema.type === 'array')
    return Array.from({ length: schema.minItems ?? 0 }, () => leastOf(schema.items));
  if (schema.type === 'object')
    return Object.fromEntries(
      (schema.required ?? []).map((key) => [key, leastOf(schema.properties[key], key)]),
    );
  if (schema.format === 'uuid') return randomUUID();
  if (schema.type === 'string') return '2'.repeat(Number(/\{(\d+)/.exec(schema.pattern)?.[1] ?? 1));
  return schema.type === 'boolean' ? false : Math.max(1, schema.minimum ?? 1);
}

const SCHEMAS = [commandSchema, taskSchema, questionSchema]
  .flatMap(({ options }) => options)
  .map((option) => z.toJSONSchema(option, { io: 'input', unrepresentable: 'any' }));

/** `fields` are put in those of the types that they name. */
export const everyRequest = (fields = {}) =>
  SCHEMAS.map((schema) => leastOf(schema)).map((request) => ({
    ...request,
    ...fields[request.type],
  }));
