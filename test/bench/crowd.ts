// How the benchmark's guests play.
import { Worker } from 'node:worker_threads';
import { connectOver, portTo } from '../../electron/workers/rpc.ts';
import { until } from './figures.ts';

export const PHONES = 1000;
/** They all bet, and all answer, within this long. */
export const TAPPING_MS = 2000;

/** On a spin, each phone makes this many bets, one in each such spell. */
export const BETS_A_SPIN = 5;

export const variedBet = ({ minBet, maxBet }, dice) => minBet + 5 * dice((maxBet - minBet) / 5 + 1);

/** Most guests play sensibly, and the rest try anything, so that the room goes many ways. */
export function variedAnswer(open, total, dice) {
  const sensible = open.includes('decline') ? 'decline' : total < 15 ? 'hit' : 'stand';
  return open.includes(sensible) && dice(5) > 0 ? sensible : open[dice(open.length)];
}

export function threadOfPhones(file, address) {
  const worker = new Worker(`${import.meta.dirname}/${file}`, { workerData: { address } });
  const service = connectOver(portTo(worker), () => ({}));
  worker.once('error', service.$close);
  return { worker, service };
}

/** `send` asks a launched app, whose server starts a moment after its windows. */
export async function phonesAddress(send) {
  const ask = async () => (await send({ type: 'phones' }).catch(() => ({}))).address;
  await until(ask, 30_000);
  return ask();
}

export async function phonesAt(contender, codes) {
  const address = await phonesAddress((question) => contender.send(question));
  const { worker, service: phones } = threadOfPhones('phones-thread.ts', address);
  await phones.join(codes);
  return { address, phones, leave: () => worker.terminate() };
}
