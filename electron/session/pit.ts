import { commandSchema, type Command } from '../contract/commands.ts';
import type { DealerView } from '../contract/dealer-view.ts';
import type { TableEvent } from '../contract/felt-view.ts';
import { parse } from '../contract/fields.ts';
import { counted } from '../contract/figures.ts';
import type { ProjectorView } from '../contract/projector-view.ts';
import { Refused, replyWith, type Reply } from '../contract/refusal.ts';
import { guestSearchSchema, type FoundGuests, type Standing } from '../contract/standings.ts';
import { decide } from './decide.ts';
import type { Change, Evening, World } from './evening.ts';
import { search } from './guest-search.ts';
import { newEvening } from './presses/hosting.ts';
import { standings } from './standings.ts';
import type { Store } from './store.ts';
import { dealerView, lobbyView } from './views/dealer-view.ts';
import { projectorView } from './views/projector-view.ts';

/** The one write path: parse, decide, commit, and only then remember and tell the windows. */
export class Pit {
  readonly #store: Store;
  readonly #world: World;
  readonly #watchers: (() => void)[] = [];
  #evening: Evening | null;
  #events: readonly TableEvent[] = [];

  constructor(store: Store, world: World) {
    this.#store = store;
    this.#world = world;
    const open = store.openSessionId();
    this.#evening = open ? this.#load(open) : null;
  }

  press(raw: unknown): Reply {
    const reply = replyWith(() => {
      const command = parse(commandSchema, raw);
      if (this.#store.hasApplied(command.id)) {
        throw new Refused('repeated', 'That press has been counted already.');
      }
      const evening = this.#eveningFor(command);
      if ('turn' in command && command.turn !== evening.turn) {
        throw new Refused('stale', 'The table had moved on, so that press was not counted.');
      }
      this.#commit(evening, command, decide(evening, command, this.#world));
      return null;
    });
    if (reply.ok) for (const watcher of this.#watchers) watcher();
    return reply;
  }

  /** Calls back after every committed press. */
  watch(watcher: () => void): void {
    this.#watchers.push(watcher);
  }

  dealerView(): DealerView {
    if (this.#evening) return dealerView(this.#evening, this.#events);
    return lobbyView(this.#store.pastSessions());
  }

  projectorView(): ProjectorView {
    return projectorView(this.#evening, this.#events);
  }

  findGuests(raw: unknown): Reply<FoundGuests> {
    return replyWith(() => {
      const wanted = parse(guestSearchSchema, raw);
      const { id, table } = this.#openEvening();
      const isSeated = (guest: string): boolean => table.seats.some((seat) => seat.guest === guest);
      return search(this.totals(id).standings, wanted, isSeated);
    });
  }

  /** For the open session or a past one. */
  totals(sessionId: string): { title: string; standings: Standing[] } {
    const { guests, settings } =
      this.#evening?.id === sessionId ? this.#evening : this.#load(sessionId);
    const handsPlayed = this.#store.handsPlayed(sessionId);
    return { title: settings.title, standings: standings(guests, handsPlayed) };
  }

  #load(sessionId: string): Evening {
    const evening = this.#store.load(sessionId);
    if (!evening) throw new Refused('not-found', 'That evening is not on this computer.');
    return evening;
  }

  #openEvening(): Evening {
    if (!this.#evening) throw new Refused('wrong-moment', 'Start or reopen an evening first.');
    return this.#evening;
  }

  #eveningFor(command: Command): Evening {
    if (command.type !== 'start-session' && command.type !== 'reopen-session') {
      return this.#openEvening();
    }
    if (this.#evening) {
      throw new Refused('wrong-moment', `${this.#evening.settings.title} is open. Close it first.`);
    }
    if (command.type === 'reopen-session') return this.#load(command.session);
    return newEvening(command.settings, this.#world);
  }

  #commit(before: Evening, command: Command, change: Change): void {
    const { summary, guest, round, movements = [], events = [], ...changed } = change;
    const evening = { ...before, ...changed, turn: before.turn + Number('turn' in command) };

    // Whatever the press, it passes this one check on its way to the ledger.
    const balances = before.guests.after(movements);
    for (const [id, { purse }] of balances) {
      if (purse >= 0) continue;
      const { name } = before.guests.get(id);
      const message = `That would leave ${name} ${counted(-purse, 'chip')} short. Top them up first.`;
      throw new Refused('not-enough-chips', message);
    }

    this.#store.commit({
      command,
      at: this.#world.now(),
      summary,
      evening,
      undoStepsKept: evening.undoSteps.filter((step, at) => step === before.undoSteps[at]).length,
      guest,
      entries: movements.map((each) => ({ ...each, id: this.#world.newId() })),
      round,
    });

    if (guest) evening.guests.enter(guest);
    for (const [id, now] of balances) evening.guests.enter(evening.guests.get(id), now);
    this.#evening = evening.open ? evening : null;
    this.#events = events;
  }
}
