// A trial run is cleared by starting the evening again under a new id, so that no old copy can bring it back.
import { MOST_ROUNDS } from '../../contract/limits.ts';
import type { Change, Handler, Logo } from '../change.ts';
import { hasPlayed } from '../chips/ledger.ts';
import { edit, standingEdits, type EditFact } from '../edits/edits.ts';
import type { Evening } from '../evening.ts';
import { printedNumbers } from '../guests/commands.ts';
import { requireMain } from '../objections.ts';
import { pick } from '../pick.ts';
import { NO_PRIZES } from '../prizes/prizes.ts';
import { NO_ORDER } from '../running-order/order.ts';
import { logosIn } from '../show.ts';
import type { Store } from '../store.ts';
import { firstGuestAt } from '../transfer/opening.ts';
import { DETAILS, type Fact } from '../transfer/records/record.ts';
import { prizesGiven } from '../views/news.ts';
import type { World } from '../world.ts';
import { emptyEvening } from './joining.ts';
import { newLive } from './live.ts';
import { laptopsOf } from './members.ts';
import type { Counts } from './update.ts';

/** Whether there is anything to clear. */
export const hasBeenPlayed: Handler<unknown, boolean> = (
  { id, guests, donations, prizes },
  _,
  { history },
) =>
  donations.all.length > 0 ||
  prizesGiven(prizes) > 0 ||
  history.rounds(id, MOST_ROUNDS, 1).length > 0 ||
  guests.all().some(({ balances }) => hasPlayed(balances));

/** The trial, and what cannot be read of it once it has gone. */
export interface Trial {
  readonly evening: Evening;
  readonly logos: readonly Logo[];
  readonly werePrinted: boolean;
  readonly counts: Counts;
}

/** Stores an empty evening in place of the open one, and gives both. The caller holds the transaction. */
export function replaceTrial(store: Store, world: World, evening: Evening): [Trial, Evening] {
  const { ownLaptop } = evening;
  requireMain(evening, 'A trial run is cleared');
  const trial = {
    evening,

    logos: logosIn(evening.show).flatMap(({ id }) => {
      const png = store.logo(id);
      return png ? { id, png } : [];
    }),
    werePrinted: store.records.ofKinds(evening.id, ['printed']).length > 0,
    counts: store.updates.counts(evening.id),
  };
  const next = {
    evening: world.newId(),
    laptop: ownLaptop.id,
    firstGuest: firstGuestAt(ownLaptop.number, evening.guests.rows),
    settings: evening.settings,
  };
  store.adopt(emptyEvening(next, ownLaptop.number, world), [evening.id]);
  return [trial, store.load(next.evening)];
}

function guestFacts({ evening: { guests, crowd, settings }, werePrinted }: Trial): Fact[] {
  const all = guests.all();
  const isKept = (id: string): boolean => !guests.get(id).removed;
  const listings = all.map(({ id: guest, number, listedAs: name, team, party }): Fact => ({
    ...{ kind: 'guest', guest, number, name, team, chips: settings.startingChips },
    ...(party && isKept(party) && guests.idOf(party) !== guest && { party: guests.idOf(party) }),
  }));
  const details = all.flatMap((guest) =>
    DETAILS.filter(
      (kind) => kind !== 'team' && guest[kind] !== (kind === 'name' ? guest.listedAs : null),
    ).map((kind) => ({ kind, guest: guest.id, value: guest[kind] }) as Fact),
  );
  const codes = [...crowd.codes].filter(([, guest]) => isKept(guest));
  return [
    ...listings,
    ...details,
    ...(werePrinted ? (printedNumbers({ guests }).facts ?? []) : []),
    ...(crowd.records.length > 0
      ? [{ kind: 'phones', ...pick(crowd, 'on', 'wifi'), after: [] } as const]
      : []),
    ...codes.map(([code, guest]): Fact => ({
      kind: 'code',
      guest: guests.idOf(guest),
      code,
      after: [],
    })),
  ];
}

function laptopEdits({ evening, counts }: Trial): EditFact[] {
  const { edits, live } = evening;
  const kept = (['pin', 'cap', 'trials'] as const).flatMap((field) => standingEdits(edits, field));
  return [
    ...(live
      ? laptopsOf(evening).flatMap(({ id, ...laptop }) =>
          laptop.job ? edit('laptop', laptop, id) : [],
        )
      : []),
    ...(live ? [edit('hub', { laptop: evening.ownLaptop.id, generation: 1 })] : []),
    ...kept.map(({ field, value, item }) => edit(field, value, item)),
    edit('trials', counts, evening.id),
  ];
}

/** Gives the empty evening the trial's guests, their numbers and codes, its set-up and its laptops. */
export const clearTrial: Handler<{ trial: Trial }, Change> = (_, { trial }) => {
  const { show, prizes, order, donations, live, main } = trial.evening;
  return {
    note: { kind: 'clear-trial' },
    open: true,
    main,
    live: live && { ...newLive(live.key, live.device), addresses: live.addresses },
    show: { ...show, scene: 'welcome' },
    logos: trial.logos,
    prizes: { ...NO_PRIZES, ...pick(prizes, 'plan', 'rafflePrizes', 'donors') },
    order: { ...NO_ORDER, stage: 'ready', extras: order.extras },
    cause: donations.cause ?? undefined,
    facts: [...guestFacts(trial), ...laptopEdits(trial)],
  };
};
