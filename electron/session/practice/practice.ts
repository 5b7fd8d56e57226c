import { commandSchema, type Command } from '../../contract/commands.ts';
import { parse } from '../../contract/fields.ts';
import type { Coaching } from '../../contract/office-view.ts';
import { Refused, type Reply } from '../../contract/refusal.ts';
import { DEFAULT_SETTINGS, type World } from '../evening.ts';
import { Pit } from '../pit.ts';
import { newEvening } from '../presses/hosting.ts';
import type { Store } from '../store.ts';
import { FAREWELL, LESSONS, SAMPLE_GUESTS, STACKED_CARDS, type Lesson } from './lessons.ts';

const follows = (command: Command, { press, box }: Lesson): boolean =>
  (command.type === 'seat' ? 'seat-walk-in' : command.type) === press &&
  (!('box' in command) || command.box === box);

/** Whether the script is none the worse for a press that it did not ask for. */
function isHarmless(command: Command, done: readonly Lesson[]): boolean {
  if (command.type !== 'add-chip') {
    return ['change-show', 'top-up', 'rename-guest'].includes(command.type);
  }
  // Later, a new bet would stand in the way of "the same bets".
  const dealt = done.some(({ press }) => press === 'deal');
  return !dealt && done.some((lesson) => follows(command, lesson));
}

function openPracticeEvening(store: Store, world: World): void {
  const settings = { ...DEFAULT_SETTINGS, title: 'Practice table', startingChips: 5000 };
  const evening = newEvening(settings, world);
  const rest = [...evening.shoe.stock];
  for (const card of STACKED_CARDS) rest.splice(rest.indexOf(card), 1);
  store.commit({
    command: { id: world.newId(), type: 'start-session', settings },
    at: world.now(),
    summary: 'The practice table was opened',
    noted: true,
    evening: {
      ...evening,
      open: true,
      shoe: { ...evening.shoe, stock: [...STACKED_CARDS, ...rest] },
    },
    undoStepsKept: 0,
    guest: undefined,
    entries: [],
    round: undefined,
  });
}

/** The real table on a store of its own, with a stacked shoe and a coach who keeps to a script. */
export class Practice {
  readonly pit: Pit;
  #done = 0;

  constructor(emptyStore: Store, world: World) {
    openPracticeEvening(emptyStore, world);
    this.pit = new Pit(emptyStore, world, { admit: () => undefined });
    for (const [place, name] of SAMPLE_GUESTS.entries()) {
      this.pit.press({ id: world.newId(), type: 'seat-walk-in', box: place + 1, name });
    }
  }

  get coaching(): Coaching {
    const { words = FAREWELL, press = null, box = null } = LESSONS[this.#done] ?? {};
    return { done: this.#done, steps: LESSONS.length, words, press, box };
  }

  press(raw: unknown): Reply {
    const command = parse(commandSchema, raw);
    const lesson = LESSONS[this.#done];
    if (command.type === 'close-session') {
      throw new Refused('wrong-moment', 'Leave the practice table first.');
    }
    const taught = lesson !== undefined && follows(command, lesson);
    if (lesson && !taught && !isHarmless(command, LESSONS.slice(0, this.#done))) {
      throw new Refused('wrong-moment', `Not yet. ${lesson.words}`);
    }
    const reply = this.pit.press(command);
    if (reply.ok && taught) this.#done++;
    return reply;
  }
}
