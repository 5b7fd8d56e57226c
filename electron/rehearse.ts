// npm run rehearse -- [--host ADDRESS] [--port N] [--game boxes|room]. It needs no display, and touches no data folder.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { oddsService } from './app/odds-service.ts';
import { Rehearsal } from './app/rehearsal/rehearsal.ts';
import { runAfter } from './app/timers.ts';
import { privateAddress } from './contract/crowd/codes.ts';
import type { NetworkChoices } from './contract/laptops/laptop-network.ts';
import { replyWith } from './contract/refusal.ts';
import type { TableGame } from './contract/room-round/views.ts';
import { adapters } from './network/adapters.ts';
import { PhoneServer } from './network/phones/phone-server.ts';
import { realWorld } from './real-world.ts';

const GAMES = new Map<string, TableGame>([
  ['boxes', 'boxes'],
  ['room', 'room-round'],
]);

interface Choices extends NetworkChoices {
  readonly game?: TableGame;
}

function choicesFrom(args: string[]): Choices {
  const options = {
    host: { type: 'string', default: '127.0.0.1' },
    port: { type: 'string' },
    game: { type: 'string' },
  } as const;
  const { host, port, game } = parseArgs({ args, options }).values;
  const own = adapters();
  const adapter = own.find(
    ({ address }) => address === host.replace(/^localhost$/, '127.0.0.1'),
  )?.name;
  if (!adapter && host !== '0.0.0.0')
    throw new Error(
      `--host takes 0.0.0.0, or one of this machine’s addresses: ${own.map((it) => it.address).join(', ')}.`,
    );
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 65_536))
    throw new Error('--port takes a number from 0 to 65535.');
  if (game !== undefined && !GAMES.has(game))
    throw new Error(`--game takes ${[...GAMES.keys()].join(' or ')}.`);
  return {
    adapter,
    game: GAMES.get(game ?? ''),
    phonePort: port === undefined ? undefined : Number(port),
  };
}

function rehearse({ game, ...choices }: Choices): void {
  const said = { address: '', words: '' };
  function report(): void {
    const { phones, spareGuest, words } = rehearsal;
    if (phones.address && phones.address !== said.address) {
      console.log(`Join: ${(said.address = phones.address)}`);
      console.log(
        `As ${spareGuest.name}, a guest: ${privateAddress(phones.address, spareGuest.code)}`,
      );
    }
    if (said.address && words !== said.words) console.log((said.words = words));
  }
  const rehearsal: Rehearsal = new Rehearsal(
    realWorld,
    {
      // This command has no app, and so no router: its phones are its only callers.
      send: async (command) => replyWith(() => rehearsal.writer.apply(command)),
      sendAsStaff: () => Promise.reject(new Error('A rehearsal has no staff.')),
      log: console,
      uptime: () => performance.now(),
      now: realWorld.now,
      after: runAfter,
      afterShowing: runAfter,
      oddsService,
      phoneNetwork: (events) => new PhoneServer(join(import.meta.dirname, '..'), events),
      publish: report,
    },
    game,
  );
  rehearsal.choices = choices;
  console.log('This is a rehearsal: the guests are made up, and nothing is kept. Ctrl+C ends it.');
}

try {
  rehearse(choicesFrom(process.argv.slice(2)));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}
