import { z } from 'zod';
import { parse } from '../contract/fields.ts';
import { figure } from '../contract/figures.ts';
import { Refused, replyWith } from '../contract/refusal.ts';
import { rulesSchema } from '../contract/table/rules.ts';
import { refuseContradictions } from '../features/table/fouls.ts';
import { PRESETS, type Rules } from '../games/blackjack/rules.ts';
import { readNamedFile } from './named-file.ts';
import { clearProgress, showProgress } from './progress.ts';
import { textLines } from './text-lines.ts';
import { usage } from './usage.ts';

export const malformedLine = (message: string): Refused => new Refused('malformed', message);

export const RULE_FIELDS = {
  preset: z
    .enum(['fun-casino', 'classic'], { error: 'The preset must be fun-casino or classic.' })
    .default('fun-casino'),
  rules: rulesSchema.partial().default({}),
};

export function rulesIn(line: z.output<z.ZodObject<typeof RULE_FIELDS>>): Rules {
  const rules = { ...PRESETS[line.preset], ...line.rules };
  refuseContradictions(rules);
  return rules;
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch (error) {
    throw malformedLine(`The line is not JSON: ${(error as SyntaxError).message}.`);
  }
}

/** A refusal is that line's answer, and the next is still read. */
export function answerLine<Schema extends z.ZodType, Answer>(
  line: string,
  schema: Schema,
  answer: (asked: z.output<Schema>) => Answer,
): Answer | { error: string } {
  const reply = replyWith(() => answer(parse(schema, parseJson(line))));
  return reply.ok ? reply.value : { error: reply.refusal.message };
}

export async function answerEachLine(
  [file, ...rest]: readonly string[],
  answer: (line: string) => unknown,
): Promise<void> {
  if (!file || rest.length > 0) throw usage('replay|odds FILE');
  const lines = textLines(await readNamedFile(file));
  for (const [at, line] of lines.entries()) {
    showProgress(`Line ${figure(at + 1)} of ${figure(lines.length)}`);
    const answered = JSON.stringify(answer(line));
    clearProgress();
    console.log(answered);
  }
}
