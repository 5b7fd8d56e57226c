// What the reading of a list tells the host, offers, takes for granted or has to ask.
import type {
  ListChoices,
  ListQuestion,
  ListRemark,
} from '../../../contract/guest-list/reading.ts';
import { shortened } from '../../../contract/shortened.ts';

const CELLS_SHOWN = 4;

export function makeQuestion(
  words: string,
  cells: readonly string[],
  options: ListQuestion['options'],
): ListQuestion {
  const shown = [...new Set(cells)].slice(0, CELLS_SHOWN);
  return { words, cells: shown.map((cell) => shortened(cell)), options };
}

/** Each remark has a key, by which the host's word on it is kept from one reading to the next. */
export class Remarks {
  readonly made: ListRemark[] = [];
  /** Only the first question that the host has yet to answer is kept. */
  question: ListQuestion | null = null;
  readonly #fixes: Map<string, boolean>;

  constructor(fixes: ListChoices['fixes'] = {}) {
    this.#fixes = new Map(Object.entries(fixes));
  }

  tell(key: string, words: string): void {
    this.made.push({ key, words, fix: null, ticked: false });
  }

  /** A fix applies as the host has ticked it, or else if it is the likely reading. */
  offer(key: string, words: string, fix: string, isLikely: boolean): boolean {
    const ticked = this.#fixes.get(key) ?? isLikely;
    this.made.push({ key, words, fix, ticked });
    return ticked;
  }

  /** The answer counts as yes until the host gives one, to show what yes would give. */
  ask(key: string, words: string, cells: readonly string[], [yes, no]: [string, string]): boolean {
    const options = [yes, no].map((words, at) => ({ words, choices: { fixes: { [key]: !at } } }));
    if (!this.#fixes.has(key)) this.question ??= makeQuestion(words, cells, options);
    return this.#fixes.get(key) ?? true;
  }
}
