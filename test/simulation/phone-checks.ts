// What the books and each phone must say, by the models.
import assert from 'node:assert/strict';
import { awardsFrom } from '../../electron/features/prizes/awards.ts';
import { sheetsOf } from '../../electron/files/workbook.ts';
import { sum } from './crowd-book.ts';
import { netOfSpin } from './wheel-book.ts';

/** With `maySpendTwice`, another laptop's file can overdraw a guest. */
export function checkStakes({ casino, stakes, model }, maySpendTwice) {
  const { finishes } = model;
  for (const { id, name, balances, removed } of casino.writer.evening.guests.withRemoved()) {
    const onFelt = stakes.onFelt(id);
    // The model does not follow the starting chips of a guest who is off the list.
    const inHand = removed ? balances.purse : model.chipsOf(id, finishes) - onFelt;
    assert.ok(
      balances.purse === inHand && balances.felt === onFelt,
      `${name} has ${balances.purse} in hand and ${balances.felt} on the felt, and the model says ${inHand} and ${onFelt}`,
    );
    assert.ok(maySpendTwice || balances.purse >= 0, `${name} is overdrawn`);
  }
}

/** Once the projector has caught up. */
export function checkOwnView({ casino, stakes }, guest, own) {
  assert.equal(
    own.number,
    casino.writer.evening.guests.get(guest).number,
    'a phone is somebody else',
  );
  if (own.state === 'removed') return;
  assert.deepEqual(
    [own.chips, own.staked],
    [stakes.inHand(guest), stakes.onFelt(guest)],
    `${own.name}’s phone shows other chips than the model’s`,
  );
  const { box, amount, places } = stakes.nextOf(guest) ?? {};
  if (amount || !own.bet?.withDealer)
    assert.deepEqual(
      [own.bet?.box, own.bet?.amount, own.bet?.places],
      [box, amount, places],
      `${own.name}’s phone shows another bet`,
    );
  if (own.spin) {
    const players = stakes.playersOf(guest);
    const { halfBack } = stakes.state.round;
    const { bets, pocket, net } = own.spin;
    const due = pocket && sum(players.map((it) => netOfSpin(it.places, pocket, halfBack)));
    assert.deepEqual(
      [sum(bets.map((bet) => bet.amount)), net, pocket === null],
      [sum(players.map((player) => player.amount)), due, stakes.isInPlay],
      `${own.name}’s phone shows another spin`,
    );
  }
  const { question } = own.play ?? {};
  const offered = question?.given ? [] : (question?.options.filter(({ bar }) => !bar) ?? []);
  assert.deepEqual(
    offered.map(({ answer }) => answer).sort(),
    stakes.openTo(guest).sort(),
    `${own.name}’s phone offers other answers than the rules do`,
  );
}

export function checkStatement({ model }, guest, { total, broughtForward, lines }) {
  assert.equal(total, model.chipsOf(guest), 'a phone’s statement has another total');
  assert.equal(
    broughtForward + sum(lines.map(({ change }) => change)),
    total,
    'a phone’s statement does not add up',
  );
}

/** The history, the workbook and the awards. */
export function checkRecords({ casino, model, books }) {
  const nets = new Map();
  for (const { id: round, status } of casino.ask('rounds', { limit: 999 }).rows)
    for (const { guest, net } of casino.ask('round', { round }).stakes)
      if (status === 'settled') nets.set(guest.id, (nets.get(guest.id) ?? 0) + net);
  for (const { id: guest, name, blackjackNet, rouletteNet } of casino.standings) {
    const { rows } = casino.ask('statement', { guest, limit: 999 });
    assert.equal(
      sum(rows.map(({ change }) => change)),
      model.chipsOf(guest),
      `${name}’s statement does not add up`,
    );
    if (!model.wasPutRight(guest))
      assert.equal(
        nets.get(guest) ?? 0,
        blackjackNet + rouletteNet,
        `${name}’s rounds do not add up`,
      );
  }
  const [headings, ...hands] = sheetsOf(books(casino.stored), 0)
    .find(({ sheet }) => sheet === 'Hands')
    .data.map((row) => row.map((cell) => cell?.value ?? cell));
  const listed = new Set(casino.standings.flatMap(({ id }) => [...model.personOf(id)]));
  const won = sum(
    model.finishes
      .filter(({ isSpin }) => !isSpin)
      .flatMap(({ nets }) => nets.map(([id, net]) => (listed.has(id) ? net : 0))),
  );
  assert.equal(
    sum(
      hands.filter((row) => !row.includes('Put right')).map((row) => row[headings.indexOf('Net')]),
    ),
    won,
    'the workbook’s hands do not add up',
  );
  awardsFrom(books(casino.stored));
}
