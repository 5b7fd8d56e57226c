// Memory from round 200 to round 2,000 in one launch, and then the processor at rest.
import { setTimeout as after } from 'node:timers/promises';
import { Contender } from './contender.ts';
import { atMost, timesAtMost } from './figures.ts';

/** The loudspeaker stays awake this long after its last sound. */
const LAST_SOUND_MS = 35_000;
const REST_MS = 20_000;

/** In the dealer's page. Each press waits for a frame, so that both windows draw as they go. */
async function dealRounds(rounds) {
  if (!window.view) {
    await new Promise((seen) =>
      window.dealer.watch((view) => {
        window.view = view;
        seen();
      }),
    );
  }
  const evening = () => JSON.parse(window.view).evening;
  async function send(type, fields = { turn: evening().turn }) {
    const reply = await window.dealer.send({ id: crypto.randomUUID(), type, ...fields });
    if (!reply.ok) throw new Error(reply.refusal.message);
    await new Promise(requestAnimationFrame);
  }
  for (let round = 0; round < rounds; round++) {
    for (const { guest } of evening().felt.boxes)
      if (guest.chips < 1000) await send('top-up', { guest: guest.id, amount: 5000 });
    if (!evening().controls.deal.sameBets)
      for (let box = 1; box <= 7; box++) await send('set-bet', { box, amount: 50 });
    await send('deal');
    for (let phase; (phase = evening().felt.phase) !== 'results';)
      await send(phase === 'insurance' ? 'close-insurance' : 'stand');
  }
}

const sizeOf = async (contender) => ({
  resident: await contender.megabytes(),
  proportional: (await contender.proportionalMegabytes()).toFixed(0),
});

/** After three rounds, as at the table. */
async function bareSize() {
  const contender = new Contender('bare');
  try {
    await contender.launch();
    await contender.pressesIn(2);
    return await sizeOf(contender);
  } finally {
    await contender.clearAway();
  }
}

export async function longNight() {
  const bare = await bareSize();
  const contender = new Contender('usual');
  try {
    await contender.launch();
    await contender.dealer.run(dealRounds, 200);
    await contender.settle();
    const early = await contender.megabytes();
    await contender.dealer.run(dealRounds, 1800);
    await contender.settle();
    const { resident: late, proportional } = await sizeOf(contender);

    await after(LAST_SOUND_MS);
    const before = await contender.processorSeconds();
    await after(REST_MS);
    const busy = (await contender.processorSeconds()) - before;
    const sizes = `${early.toFixed(0)} to ${late.toFixed(0)} MB`;
    return [
      atMost(
        10,
        100 * (late / early - 1),
        `memory growth from round 200 to round 2,000, %: ${sizes}`,
      ),
      timesAtMost(
        1.8,
        `memory at round 2,000, to the bare app’s (proportional ${proportional} against ${bare.proportional} MB)`,
        late,
        bare.resident,
        'MB',
      ),
      atMost(1, (100 * busy) / (REST_MS / 1000), 'processor at rest, % of one core'),
    ];
  } finally {
    await contender.clearAway();
  }
}
