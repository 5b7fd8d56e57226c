import { requireMain } from '../core/evening.ts';
import { firstGuestAt } from '../evening/evening-file.ts';
import type { EveningWriter } from '../evening/writer.ts';
import { logosIn } from '../features/show/logos.ts';
import { emptyEvening } from './empty-evening.ts';

/** The open evening goes on under a new id, with none of its play or money. */
export function replaceTrial(writer: EveningWriter): void {
  const { store } = writer;
  const { world } = writer.context;
  const evening = writer.requireOpen();
  const { id: laptop, number } = evening.ownLaptop;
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
    laptop,
    firstGuest: firstGuestAt(number, evening.guests.rows),
    settings: evening.settings,
  };
  writer.openAdopted(() => {
    store.adopt(emptyEvening(next, number, true, world), [evening.id]);
    return { evening: store.load(next.evening), opening: { type: 'after-trial', trial } };
  });
}
