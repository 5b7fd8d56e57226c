// The host's side of an evening with phones, sent as the dealer's page would send it.
import { randomUUID } from 'node:crypto';
import { answersTurn } from '../../electron/contract/table/answers-turn.ts';
import { expect } from './fixtures.ts';
import { keepToLoopback } from './network.ts';

/** Launches the app on a scene, with phones playing for `mode`. */
export async function hostPhones(app, scene, mode = 'chips') {
  await keepToLoopback(app.folder);
  const ids = new Map();
  const prepare = (casino) => {
    scene(casino);
    casino.send('change-phones', { phones: { mode } });
    for (const { name, id } of casino.standings) ids.set(name, id);
  };
  await app.hurry().prepare(prepare).launch();

  const presentTurn = () =>
    app.dealer.evaluate(
      () =>
        new Promise((resolve) =>
          window.dealer.watch((view) => resolve(JSON.parse(view).evening?.turn)),
        ),
    );

  /** Gives the reply's value, and fails the test on a refusal. Any warning is overruled. */
  async function ask(type, fields = {}) {
    const reply = await app.dealer.evaluate(
      (request) => window.dealer.send(request, undefined, true),
      { type, ...fields },
    );
    expect(reply.refusal, type).toBeUndefined();
    return reply.value;
  }

  async function send(type, fields = {}) {
    const turn = answersTurn(type) ? { turn: await presentTurn() } : {};
    return ask(type, { id: randomUUID(), ...turn, ...fields });
  }

  // The phones' server starts a moment after the windows.
  await expect(async () => expect((await ask('phones')).address).toBeTruthy()).toPass({
    timeout: 15_000,
  });
  const { address } = await ask('phones');

  async function idOf(name) {
    return ids.get(name) ?? (await ask('phones')).players.find((each) => each.name === name).id;
  }
  async function codeOf(name) {
    const guest = await idOf(name);
    await send('give-code', { guest, replace: false });
    return (await ask('guest-code', { guest })).code;
  }
  return {
    address,
    ask,
    send,
    idOf,
    codeOf,
    /** The address that a guest's card opens. */
    cardOf: async (name) => `${address}#${await codeOf(name)}`,
    /** A tie leaves a place out of the podium, and the app refuses to reveal that one. */
    async revealPodium() {
      for (const place of [3, 2]) await app.send({ type: 'reveal-place', of: 'guests', place });
      await send('reveal-place', { of: 'guests', place: 1 });
    },
    async key(cards) {
      for (const card of cards.split(' ')) await send('card', { card });
    },
  };
}
