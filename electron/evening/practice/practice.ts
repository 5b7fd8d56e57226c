import type { Coaching } from '../../contract/app-status.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Command } from '../../contract/requests.ts';
import { POCKETS } from '../../contract/roulette/rules.ts';
import type { Change } from '../../core/change.ts';
import type { World } from '../../core/world.ts';
import { DEFAULT_SETTINGS } from '../../features/settings/defaults.ts';
import type { Store } from '../store.ts';
import { EveningWriter, type ApplyOptions } from '../writer.ts';
import { BLACKJACK_COURSE, SAMPLE_GUESTS, type Course, type Lesson } from './lessons.ts';
import { ROULETTE_COURSE } from './roulette-lessons.ts';

const COURSES = { blackjack: BLACKJACK_COURSE, roulette: ROULETTE_COURSE };

export type PracticeGame = keyof typeof COURSES;

/** Other ways of doing what a lesson asks. */
const AS_GOOD_AS: Partial<Record<Command['type'], Command['type']>> = {
  seat: 'seat-walk-in',
  'set-bet': 'add-chip',
};

const followsLesson = (command: Command, { command: type, box, on }: Lesson): boolean =>
  (AS_GOOD_AS[command.type] ?? command.type) === type &&
  (!('box' in command) || command.box === box) &&
  (command.type !== 'place-chip' || command.on === on) &&
  !('amount' in command && command.amount === 0);

const ALWAYS_HARMLESS: readonly Command['type'][] = ['change-show', 'top-up', 'edit-guest'];

const SETTINGS = { ...DEFAULT_SETTINGS, title: 'Practice table', startingChips: 5000 };

/** The real table on a store of its own, with a stacked shoe, a loaded wheel and a coach who keeps to a script. */
export class Practice {
  readonly writer: EveningWriter;
  readonly #course: Course;
  #done = 0;
  /** How many lessons were done before each command that Undo could take back. */
  readonly #trail: number[] = [];

  constructor(emptyStore: Store, world: World, game: PracticeGame) {
    this.#course = COURSES[game];
    this.writer = new EveningWriter(emptyStore, {
      now: () => world.now(),
      newId: () => world.newId(),
      randomBelow: (limit) => this.#loadedThrow ?? world.randomBelow(limit),
    });
    const settings = { ...SETTINGS, roulette: game === 'roulette' };
    this.writer.apply({ id: world.newId(), type: 'start-session', settings });
    if (game === 'roulette') this.writer.apply({ id: world.newId(), type: 'change-game', game });
    else this.writer.applyOwn({ type: 'stack-for-lessons' });
    for (const [place, name] of SAMPLE_GUESTS.entries())
      this.writer.apply({ id: world.newId(), type: 'seat-walk-in', box: place + 1, name });
  }

  get #loadedThrow(): number | undefined {
    const pocket = this.#course.lessons[this.#done]?.pocket;
    return pocket === undefined ? undefined : POCKETS[SETTINGS.wheel].indexOf(pocket);
  }

  get coaching(): Coaching {
    const { lessons, farewell } = this.#course;
    const { words = farewell, command = null, box = null, on } = lessons[this.#done] ?? {};
    return { done: this.#done, steps: lessons.length, words, command, box, on };
  }

  apply(command: Command, options: ApplyOptions): Change | null {
    const { lessons } = this.#course;
    const lesson = lessons[this.#done];
    if (command.type === 'close-session') {
      throw new Refused('wrong-moment', 'Leave the practice table first.');
    }
    const isLesson = lesson !== undefined && followsLesson(command, lesson);
    // A bet may be changed or undone until the first deal. Later, that would stray from the stacked cards.
    const isBeforeDeal = this.#done <= lessons.findIndex((each) => each.command === 'deal');
    const isRebet =
      isBeforeDeal &&
      lessons
        .slice(0, this.#done)
        .some((earlier) => earlier.command !== 'seat-walk-in' && followsLesson(command, earlier));
    const isUndo = isBeforeDeal && command.type === 'undo' && this.#trail.length > 0;
    if (lesson && !(isLesson || isRebet || isUndo || ALWAYS_HARMLESS.includes(command.type))) {
      throw new Refused('wrong-moment', `Not yet. ${lesson.words}`);
    }
    const change = this.writer.apply(command, options);
    if (!change) return null;
    if (isUndo) this.#done = this.#trail.pop() ?? 0;
    if (isLesson || isRebet) this.#trail.push(this.#done);
    if (isLesson) this.#done++;
    return change;
  }
}
