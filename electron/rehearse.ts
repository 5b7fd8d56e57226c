// npm run rehearse -- [--host ADDRESS] [--port N] [--game boxes|room|roulette] [--language TAG].
// It needs no display, and touches no data folder.
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { App } from './app/app.ts';
import { createApp } from './app/create-app.ts';
import { fileJobs } from './app/file-jobs.ts';
import { oddsService } from './app/odds-service.ts';
import type { Rehearsal } from './app/rehearsal/rehearsal.ts';
import { runAfter } from './app/timers.ts';
import { privateAddress } from './contract/crowd/codes.ts';
import { LANGUAGES, type Language } from './contract/languages.ts';
import type { NetworkChoices } from './contract/laptops/laptop-network.ts';
import { JOB_NAMES } from './contract/laptops/views.ts';
import type { TableGame } from './contract/table-games/views.ts';
import { staffAddress } from './contract/staff/views.ts';
import { adapters } from './network/adapters.ts';
import { PhoneServer } from './network/phones/phone-server.ts';
import { realWorld } from './real-world.ts';

const GAMES = new Map<string, TableGame>([
  ['boxes', 'boxes'],
  ['room', 'room-round'],
  ['roulette', 'roulette'],
]);

interface Choices extends NetworkChoices {
  readonly game?: TableGame;
  readonly language?: Language;
}

const anyOf = (values: Iterable<string>): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(values);

function choicesFrom(args: string[]): Choices {
  const options = {
    host: { type: 'string', default: '127.0.0.1' },
    port: { type: 'string' },
    game: { type: 'string' },
    language: { type: 'string' },
  } as const;
  const { host, port, game, language: tag } = parseArgs({ args, options }).values;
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
    throw new Error(`--game takes ${anyOf(GAMES.keys())}.`);
  const language = LANGUAGES.find((each) => each.toLowerCase() === tag?.toLowerCase());
  if (tag !== undefined && !language) throw new Error(`--language takes ${anyOf(LANGUAGES)}.`);
  return {
    adapter,
    game: GAMES.get(game ?? ''),
    language,
    phonePort: port === undefined ? undefined : Number(port),
  };
}

/** The app is never opened, so it has no database but the rehearsal's, and its folder is never made. */
function unopenedApp(): App {
  return createApp({
    folder: join(tmpdir(), `seven-boxes-${realWorld.newId()}`),
    log: console,
    world: realWorld,
    uptime: () => performance.now(),
    after: runAfter,
    fileJobs,
    oddsService,
    version: 'rehearsal',
    laptopNetwork() {
      throw new Error('No other laptop can join a rehearsal.');
    },
    phoneNetwork: (events) => new PhoneServer(join(import.meta.dirname, '..'), events),
    adapters,
  }).app;
}

function printAddresses(rehearsal: Rehearsal, address: string): void {
  const { name, code } = rehearsal.spareGuest;
  console.log(`Join: ${address}`);
  console.log(`As ${name}, a guest: ${privateAddress(address, code)}`);
  for (const [job, invitation] of rehearsal.staffCodes())
    console.log(`${JOB_NAMES[job]}: ${staffAddress(address, invitation)}`);
}

async function rehearse({ game, language, ...choices }: Choices): Promise<void> {
  const app = unopenedApp();
  const said = { address: '', words: '' };
  app.watch(() => {
    const { rehearsal } = app;
    const address = rehearsal?.phones.address;
    if (!address) return;
    if (address !== said.address) printAddresses(rehearsal, (said.address = address));
    if (rehearsal.words !== said.words) console.log((said.words = rehearsal.words));
  });
  await app.rehearse(() => choices, { game, language, hasWorkForStaff: true });
  console.log('This is a rehearsal: the guests are made up, and nothing is kept. Ctrl+C ends it.');
}

try {
  void rehearse(choicesFrom(process.argv.slice(2)));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}
