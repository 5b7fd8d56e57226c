import { commandSchema, type Command } from '../contract/commands.ts';
import type { DealerView } from '../contract/dealer-view.ts';
import { parse } from '../contract/fields.ts';
import type { ProjectorView } from '../contract/projector-view.ts';
import { Refused, replyWith, type Reply } from '../contract/refusal.ts';
import type { Standing } from '../contract/standings.ts';
import { decide } from './decide.ts';
import type { Change, Evening, World } from './evening.ts';
import { DUTIES, type Guard } from './guard.ts';
import { Enquiries } from './history/enquiries.ts';
import type { Balances } from './ledger.ts';
import { afterRestore, newEvening } from './presses/hosting.ts';
import { requireSolvent } from './solvency.ts';
import { ranked, standingOf } from './standings.ts';
import type { Deed, Store } from './store.ts';
import { roundInPlay } from './table.ts';
import { dealerView, lobbyView } from './views/dealer-view.ts';
import { newsOf, NO_NEWS } from './views/news.ts';
import { projectorView } from './views/projector-view.ts';

/** The one write path: parse, decide, commit, and only then remember. */
export class Pit {
  readonly #store: Store;
  readonly #world: World;
  readonly #guard: Guard;
  #evening: Evening | null;
  #news = NO_NEWS;

  constructor(store: Store, world: World, guard: Guard) {
    this.#guard = guard;
    this.#store = store;
    this.#world = world;
    const open = store.openSessionId();
    this.#evening = open ? this.#load(open) : null;
  }

  press(raw: unknown, pin?: string): Reply {
    return replyWith(() => {
      const command = parse(commandSchema, raw);
      if (this.#store.hasApplied(command.id)) {
        throw new Refused('repeated', 'That press has been counted already.');
      }
      const evening = this.#eveningFor(command);
      if ('turn' in command && command.turn !== evening.turn) {
        throw new Refused('stale', 'The table had moved on, so that press was not counted.');
      }
      const change = decide(evening, command, this.#world);
      const balances = evening.guests.after(change.movements ?? []);
      requireSolvent(evening.guests, balances);
      // Last, so that nobody is asked for the PIN only to be refused for something else.
      const duty = DUTIES[command.type];
      if (duty) this.#guard.admit(duty, pin);
      this.#commit(evening, command, change, balances);
      return null;
    });
  }

  noteRestore(): void {
    if (!this.#evening) return;
    const deed = { id: this.#world.newId(), type: 'restore' } as const;
    this.#commit(this.#evening, deed, afterRestore(this.#evening), new Map());
  }

  eraseSession(sessionId: string): void {
    const { open, settings } = this.#load(sessionId);
    if (open) throw new Refused('wrong-moment', `Close ${settings.title} before you delete it.`);
    this.#store.erase(sessionId);
  }

  get isOpen(): boolean {
    return this.#evening !== null;
  }

  get midRound(): boolean {
    return this.#evening !== null && roundInPlay(this.#evening.table) !== null;
  }

  dealerView(): DealerView {
    if (this.#evening) return dealerView(this.#evening, this.#news);
    return lobbyView(this.#store.pastSessions());
  }

  projectorView(): ProjectorView {
    return projectorView(this.#evening, this.#news);
  }

  logo(logoId: string): Uint8Array | undefined {
    return this.#store.logo(logoId);
  }

  enquiries(): Enquiries {
    return new Enquiries(this.openEvening(), this.#store.records);
  }

  /** For the open session or a past one. */
  totals(sessionId: string): { title: string; standings: Standing[] } {
    const { guests, settings } =
      this.#evening?.id === sessionId ? this.#evening : this.#load(sessionId);
    const { records } = this.#store;
    const standings = ranked(guests.all()).map((each) =>
      standingOf(each, records.handsPlayed(each.id)),
    );
    return { title: settings.title, standings };
  }

  #load(sessionId: string): Evening {
    const evening = this.#store.load(sessionId);
    if (!evening) throw new Refused('not-found', 'That evening is not on this computer.');
    return evening;
  }

  openEvening(): Evening {
    if (!this.#evening) throw new Refused('wrong-moment', 'Start or reopen an evening first.');
    return this.#evening;
  }

  #eveningFor(command: Command): Evening {
    if (command.type !== 'start-session' && command.type !== 'reopen-session') {
      return this.openEvening();
    }
    if (this.#evening) {
      throw new Refused('wrong-moment', `${this.#evening.settings.title} is open. Close it first.`);
    }
    if (command.type === 'reopen-session') return this.#load(command.session);
    return newEvening(command.settings, this.#world);
  }

  #commit(before: Evening, command: Deed, change: Change, balances: Map<string, Balances>): void {
    const {
      summary,
      noted = false,
      guest,
      round,
      movements = [],
      events = [],
      ...changed
    } = change;
    const evening = { ...before, ...changed, turn: before.turn + Number('turn' in command) };

    this.#store.commit({
      command,
      at: this.#world.now(),
      summary,
      // The table voids a round by itself if the cards run out.
      noted: noted || events.includes('voided'),
      evening,
      undoStepsKept: evening.undoSteps.filter((step, at) => step === before.undoSteps[at]).length,
      guest,
      entries: movements.map((each) => ({ ...each, id: this.#world.newId() })),
      round,
    });

    if (guest) evening.guests.enter(guest);
    for (const [id, now] of balances) evening.guests.enter(evening.guests.get(id), now);
    this.#evening = evening.open ? evening : null;
    this.#news = newsOf(before.table, evening.table, events);
  }
}
