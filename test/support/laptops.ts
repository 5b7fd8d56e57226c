import { packEvening, unpackEvening } from '../../electron/files/evening-archive.ts';
import { readKnown } from '../../electron/storage/records.ts';
import { incomingFrom } from '../../electron/sync/incoming.ts';
import { mergeSteps } from '../../electron/sync/merge-steps.ts';
import { openFromFile } from '../../electron/sync/opened-file.ts';
import { Casino } from './casino.ts';

export const savedBy = (casino) =>
  packEvening(casino.store.file(casino.evening.id), casino.world.clock);

export function openFile(casino, bytes, table) {
  openFromFile(casino.writer, { file: unpackEvening(bytes).file, table });
  return casino;
}

/** Another laptop, with the file open on it. Each needs its own seed, or their ids would clash. */
export function laptopWith(bytes, { seed, table, file } = {}) {
  return openFile(new Casino({ seed, file }), bytes, table);
}

/** The steps of a merge, which end with what the host is told. */
export function merging(casino, bytes) {
  const { file } = unpackEvening(bytes);
  return mergeSteps(
    casino.writer,
    incomingFrom(readKnown(casino.database, file.id, file.own.table), file),
  );
}

export function mergeInto(casino, bytes) {
  for (const steps = merging(casino, bytes); ;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** Deals one hand to a guest at box 1, from cards put on top of the shoe. */
export function playHand(casino, name, bet, outcome) {
  const cards = { win: ['TS', '9H', 'TD', '9C'], lose: ['TS', '9H', '7D', '9C'] }[outcome];
  casino.database
    .prepare(
      `UPDATE tables SET shoe = json_set(json_remove(shoe, '$.retired'), '$.stock', json(?)) WHERE own`,
    )
    .run(JSON.stringify([...cards, ...casino.stored.table.shoe.stock.slice(4)]));
  casino.restart();
  if (casino.box(1).guest) casino.send('unseat', { box: 1 });
  return casino.serve(name, 'seat', { box: 1 }).bet(bet).play('deal');
}

export function twoTables(guests = ['Ada', 'Ben']) {
  const main = new Casino().open({ guests, maxBet: 1000 });
  return [main, laptopWith(savedBy(main), { seed: 2, table: 2 })];
}

export const chips = ({ standings }) =>
  Object.fromEntries(standings.map(({ name, finalChips }) => [name, finalChips]));

/** Gives a function that puts the database back as it is now, as a restore does. */
export function backedUp(casino) {
  const copy = casino.database.serialize();
  return (seed) => {
    const restored = new Casino({ file: copy, seed });
    if (restored.writer.evening) restored.writer.applyOwn({ type: 'restore' });
    return restored;
  };
}

/** Gives table 2's file. Both laptops have counted Ada, put Ben in a team, and added a Sam. */
export function disagreeingTables(main) {
  main.open({ guests: ['Ada', 'Ben'] }).serve('Ada', 'chips-out', { amount: 400 });
  const second = laptopWith(savedBy(main), { seed: 2, table: 2 });
  for (const [table, amount, name, team] of [
    [main, 700, 'Ben', 'Red'],
    [second, 900, 'Benedict', 'Blue'],
  ]) {
    table.serve('Ada', 'final-count', { amount }).send('add-guest', { name: 'Sam' });
    table.edit('Ben', { name, team });
  }
  return savedBy(second);
}

export const titlesAt = (casino) => casino.ask('decisions').map(({ title }) => title);

/** The command for a choice, by the start of its decision's title and of its own words. */
export function choiceOf(decisions, title, words) {
  const decision = decisions.find((each) => each.title.startsWith(title));
  return {
    decision: decision.key,
    choice: decision.choices.find((each) => each.words.startsWith(words)).key,
  };
}

export const choose = (casino, title, words) =>
  casino.send('choose', choiceOf(casino.ask('decisions'), title, words));
