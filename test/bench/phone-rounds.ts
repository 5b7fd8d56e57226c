// Each game in the real app, dealt with the mouse, with a room of phones or with none.
import { readDatabase } from '../../electron/storage/database.ts';
import { keepToLoopback } from '../support/network.ts';
import { Contender } from './contender.ts';
import { phonesAt } from './crowd.ts';
import { awaitResult, followDealersWork, nextButton, presented, middleOf } from './probes.ts';

export const GAMES = {
  boxes: 'behind the boxes',
  'room-round': 'in a room round',
  roulette: 'at roulette',
};

/** The target for memory is for this many phones. The rest join once it has been measured. */
export const PHONES_FOR_MEMORY = 500;

const command = (contender, type, fields) =>
  contender.send({ type, id: crypto.randomUUID(), ...fields });

/** The log is counted as the pages that it will add to the file. */
const bytesIn = ({ file }) =>
  readDatabase(file, (database) =>
    database
      .prepare('SELECT page_count * page_size FROM pragma_page_count, pragma_page_size')
      .pluck()
      .get(),
  );

/** The phones bet while the dealer taps the boxes' chips, and answer while the dealer answers for the boxes. */
async function playRound(contender, game, phones) {
  const { dealer, projector } = contender;
  const betting = phones?.bet(game === 'room-round');
  // A failure is thrown at the deal, from where the app is still cleared away.
  betting?.catch(() => undefined);
  const presses = [];
  for (;;) {
    await contender.settle();
    const button = await dealer.run(nextButton, presses.length);
    if (button.name === 'add-chip' && presses.length > 7) break;
    if (button.name === 'deal') await Promise.all([betting, projector.run(awaitResult, presented)]);
    if (button.name === 'hurry') await phones?.untilAnswered();
    const ms = await contender.press(button);
    presses.push({ name: button.name, ms, at: await dealer.run(() => window.pressedAt) });
    // The clock is held so that every step is a press, the settling one included.
    if (button.name === 'deal' && game === 'room-round')
      await command(contender, 'hold', { on: true });
  }
  return withWhatPhonesHeard(contender, presses, phones);
}

/** The dealer puts down a chip for each box while the phones bet. The clock pays the spin, so no press does. */
async function playSpin(contender, _, phones) {
  const { dealer, projector } = contender;
  const betting = phones?.betOnASpin();
  betting?.catch(() => undefined);
  const presses = [];
  async function press(selector) {
    await contender.settle();
    presses.push({
      name: selector,
      ms: await contender.press(await dealer.run(middleOf, selector)),
    });
  }
  for (const [at, place] of ['red', 'black', 'odd', 'even', 'low', 'high', 'dozen-1'].entries()) {
    for (const type of ['keyDown', 'keyUp'])
      await dealer.send('Input.dispatchKeyEvent', {
        type,
        key: `${at + 1}`,
        code: `Digit${at + 1}`,
      });
    await press(`[data-place=${place}]`);
  }
  await Promise.all([betting, projector.run(awaitResult, presented)]);
  await press('[name=deal]');
  await projector.run(() => window.resultShown);
  return withWhatPhonesHeard(contender, presses, phones);
}

async function withWhatPhonesHeard({ projector }, presses, phones) {
  if (!phones) return { presses };
  const heard = await phones.untilPaid();
  const shown = await projector.run(() => window.resultShown);
  return {
    ...heard,
    presses,
    firstTold: Math.min(heard.firstTold, ...heard.results) - shown,
    results: heard.results.map((at) => at - shown),
    decisions: heard.decisions.flatMap((arrivals) => {
      const press = presses.findLast(({ at }) => at <= arrivals[0]);
      return arrivals.map((at) => at - press.at);
    }),
  };
}

/** The first round is not counted, since each process meets its code for the first time in it. */
async function playGame(contender, game, phones, count) {
  await command(contender, 'change-phones', {
    phones: { mode: phones || game === 'room-round' ? 'chips' : 'off' },
  });
  await command(contender, 'change-settings', { settings: { roulette: game === 'roulette' } });
  await command(contender, 'change-game', { game });
  const play = game === 'roulette' ? playSpin : playRound;
  await play(contender, game, phones);
  const [before, rounds] = [bytesIn(contender), []];
  while (rounds.length < count) rounds.push(await play(contender, game, phones));
  return { rounds, bytes: bytesIn(contender) - before, memory: await contender.megabytes() };
}

/**
 * With no `codes`, no phone joins. `meanwhile` starts something once all have joined, and gives the function that
 * ends it. The memory that half of the phones add is measured only if `withMemory`.
 */
export async function playGames(
  database,
  count,
  { codes, meanwhile, withMemory, games = Object.keys(GAMES) },
) {
  const contender = new Contender('phones', database);
  let crowd;
  try {
    await keepToLoopback(contender.folder);
    await contender.launch();
    for (const page of [contender.dealer, contender.projector]) await page.run(followDealersWork);
    crowd = codes && (await phonesAt(contender, codes.slice(0, PHONES_FOR_MEMORY)));
    if (withMemory) await playGame(contender, 'boxes', crowd?.phones, count);
    const memory = await contender.megabytes();
    await crowd?.phones.join(codes.slice(PHONES_FOR_MEMORY));
    const end = await meanwhile?.(crowd.address);
    const played = {};
    for (const game of games) played[game] = await playGame(contender, game, crowd?.phones, count);
    return { ...played, memory, meanwhile: await end?.() };
  } finally {
    await crowd?.leave();
    await contender.clearAway();
  }
}
