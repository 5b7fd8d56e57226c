import { Refused } from '../contract/refusal.ts';
import type { Command } from '../contract/requests.ts';
import type { Change } from '../core/change.ts';
import type { Evening } from '../core/evening.ts';
import type { Context, Sender } from '../core/feature.ts';
import type { History } from '../core/history.ts';
import { requireSolvent } from '../core/solvency.ts';
import type { World } from '../core/world.ts';
import { requireHeld } from '../features/laptops/holds.ts';
import { commitOf, decideCommand } from './commit.ts';
import { FEATURES, QUESTIONS, type EveningQuestion, type OwnCommand } from './features.ts';
import { upgradesFor } from './older/upgrades.ts';
import { Revisions } from './revisions.ts';
import type { Store } from './store.ts';
import { newsAfter, NO_NEWS, type News } from './views/news.ts';

/** At launch, laptops still look for each other, and a hub waits for its staff, for this long after the close. */
const LINGERING_MS = 30 * 24 * 3_600_000;

/** A command that names an `evening` is for that one, even if it is closed. */
type SentCommand = (Command | (OwnCommand & { readonly id: string })) & {
  readonly evening?: string;
};

export interface ApplyOptions {
  /** Throws a refusal unless the sender may make this change to the evening as it stands. */
  readonly admit?: (evening: Evening, change: Change) => void;
  /** Lets the command spend the chips of a guest whom another laptop holds. */
  readonly anyway?: boolean;
  readonly sender?: Sender;
}

interface Outcome {
  readonly before: Evening;
  readonly after: Evening;
  readonly change: Change | null;
}

/** Holds the open evening, and is the one write path: decide, check, commit, and only then remember. */
export class EveningWriter {
  readonly store: Store;
  readonly revisions = new Revisions();
  /** The evening that was last closed, until another is opened. */
  closed: Evening | null = null;
  readonly #world: World;
  readonly #onCommit: () => void;
  #evening: Evening | null;
  #news = NO_NEWS;
  /** A closed evening whose other laptops or staff may still be heard from. It is not on show, unless it is `closed` too. */
  #lingering: Evening | null = null;

  constructor(store: Store, world: World, onCommit = (): void => undefined) {
    this.store = store;
    this.#world = world;
    this.#onCommit = onCommit;
    const open = store.openEveningId();
    this.#evening = open ? this.load(open) : null;
    const lingering = open ? undefined : store.lastSharedEveningId(world.now() - LINGERING_MS);
    if (lingering) this.#lingering = this.load(lingering);
  }

  /** The open evening; `null` between evenings. */
  get evening(): Evening | null {
    return this.#evening;
  }

  /** The open evening, or between evenings the last, for as long as another device may need it. */
  get latestEvening(): Evening | null {
    return this.#evening ?? this.#lingering;
  }

  /** The evening that is shared with other laptops: the open one, or between evenings the last. */
  get liveEvening(): Evening | null {
    const evening = this.latestEvening;
    return evening?.live ? evening : null;
  }

  get news(): News {
    return this.#news;
  }

  get context(): Context {
    const { records, history } = this.store;
    return { world: this.#world, records, history, features: FEATURES };
  }

  requireOpen(): Evening {
    if (!this.#evening) throw new Refused('wrong-moment', 'Start or reopen an evening first.');
    return this.#evening;
  }

  requireNoneOpen(): void {
    if (this.#evening)
      throw new Refused('wrong-moment', `${this.#evening.settings.title} is open. Close it first.`);
  }

  /** Gives what the command changed, or throws a refusal. One that has been applied before changes nothing. */
  apply(command: SentCommand, options: ApplyOptions = {}): Change | null {
    if (this.store.hasApplied(command.id)) return null;
    const { opens } = FEATURES.commands[command.type] ?? {};
    const named = command.evening;
    if (!opens && (!named || named === this.#evening?.id))
      return this.#remember(this.#write(this.requireOpen(), command, options));
    this.requireNoneOpen();
    const lingering = !opens && named === this.#lingering?.id && this.#lingering;
    if (lingering) return this.#remember(this.#write(lingering, command, options));
    // An evening that is not in memory may first be brought back from its file, or upgraded.
    return this.#remember(
      this.store.atomically(() => {
        const stored = {
          load: (id: string) => this.load(id),
          read: (id: string) => this.read(id, (evening) => evening),
        };
        const { evening, isNew } = opens?.(command as never, stored, this.context) ?? {
          evening: this.load(named ?? ''),
          isNew: false,
        };
        return this.#write(evening, command, options, isNew);
      }),
    );
  }

  applyOwn(command: OwnCommand, evening?: string): Change | null {
    return this.apply({ ...command, id: this.#world.newId(), ...(evening && { evening }) });
  }

  /** Opens an evening that `adopt` stores, in place of any that is open. Both are in one transaction. */
  openAdopted(adopt: () => { evening: Evening; opening: OwnCommand }): void {
    this.#remember(
      this.store.atomically(() => {
        const { evening, opening } = adopt();
        return this.#writeOwn(evening, opening);
      }),
    );
  }

  /** To be called once an evening is gone from the database. */
  forget(eveningId: string): void {
    this.closed = null;
    if (eveningId === this.#lingering?.id) this.#lingering = null;
  }

  answer(question: EveningQuestion, sender?: Sender): unknown {
    const answer = (evening: Evening): unknown =>
      QUESTIONS[question.type].answer(evening, question as never, { ...this.context, sender });
    const named = 'evening' in question && question.evening;
    return named ? this.read(named, answer) : answer(this.requireOpen());
  }

  /** The open evening is read from memory, so that its totals still come out of a damaged database. */
  read<Value>(eveningId: string, look: (evening: Evening, history: History) => Value): Value {
    const evening = this.#evening ?? this.#lingering;
    return evening?.id === eveningId
      ? look(evening, this.store.history)
      : this.store.read(eveningId, look);
  }

  /** Gives a stored evening that is to be played on. One that an older version left is brought up to date first. */
  load(eveningId: string): Evening {
    const evening = this.store.load(eveningId);
    const upgrades = upgradesFor(evening, this.store);
    if (upgrades.length === 0) return evening;
    return this.store.atomically(() =>
      upgrades.reduce((sofar, command) => this.#writeOwn(sofar, command).after, evening),
    );
  }

  #writeOwn(evening: Evening, command: OwnCommand): Outcome {
    return this.#write(evening, { ...command, id: this.#world.newId() });
  }

  #write(
    before: Evening,
    command: SentCommand,
    { admit, anyway = false, sender }: ApplyOptions = {},
    isNew = false,
  ): Outcome {
    const context = { ...this.context, sender };
    const change = decideCommand(before, command, context);
    if (!change) return { before, after: before, change };
    const planned = commitOf(before, command, change, context);
    const { rows } = planned;
    const entries = rows.commands.flatMap((each) => each.entries).filter(({ final }) => !final);
    const balances = before.guests.after(entries, rows.guests);
    // What has happened at another laptop stands, even if it overdraws a guest or spends one who is held elsewhere.
    if (!change.received) requireSolvent(before.guests, balances);
    // The sender is admitted this late so that nobody is asked for the PIN only to be refused for something else.
    admit?.(before, change);
    const atTable = FEATURES.commands[command.type]?.atTable ?? false;
    const needsHolds = !change.received && !FEATURES.isOwnCommand(command);
    const after = needsHolds
      ? requireHeld(before, { ...planned, balances, atTable, anyway })
      : planned.after;
    const commit = { ...planned, before: isNew ? null : before, after };

    this.store.commit(commit);
    this.revisions.noteCommit(commit, balances);
    before.guests.enter(rows.guests, balances);
    this.#onCommit();
    return { before, after, change };
  }

  #remember({ before, after, change }: Outcome): Change | null {
    const { id, open } = after;
    // A command to some other closed evening does not put that one on the projector.
    if (open || before.open || id === this.closed?.id) this.closed = open ? null : after;
    if (open || before.open || id === this.#lingering?.id) this.#lingering = open ? null : after;
    this.#evening = open ? after : null;
    this.#news = open ? newsAfter(this.#news, before, after, change ?? {}) : NO_NEWS;
    return change;
  }
}
