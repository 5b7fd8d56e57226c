import { packEvening, unpackEvening } from '../../electron/files/evening-archive.ts';
import { Casino } from './casino.ts';

export const savedBy = (casino) =>
  packEvening(casino.store.file(casino.session.id), casino.world.clock);

/** Another laptop, with the file open on it. Each needs its own seed, or their ids would clash. */
export function laptopWith(bytes, { seed, table, file } = {}) {
  const casino = new Casino({ seed, file });
  casino.pit.openFile(unpackEvening(bytes).file, table);
  return casino;
}

export const mergeInto = (casino, bytes) => casino.pit.merge(unpackEvening(bytes).file);

/** Deals one hand to a guest at box 1, from cards put on top of the shoe. */
export function playHand(casino, name, bet, outcome) {
  const cards = { win: ['TS', '9H', 'TD', '9C'], lose: ['TS', '9H', '7D', '9C'] }[outcome];
  casino.database
    .prepare(
      `UPDATE tables SET shoe = json_set(json_remove(shoe, '$.retired'), '$.stock', json(?)) WHERE own`,
    )
    .run(JSON.stringify([...cards, ...casino.stored.shoe.stock.slice(4)]));
  casino.restart();
  if (casino.box(1).guest) casino.press('unseat', { box: 1 });
  return casino.serve(name, 'seat', { box: 1 }).bet(bet).play('deal');
}
