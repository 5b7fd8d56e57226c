// The whole app but for its windows, on a real data folder.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createApp } from '../../electron/app/create-app.ts';
import { fileJobs } from '../../electron/app/file-jobs.ts';
import { oddsService } from '../../electron/app/odds-service.ts';
import { runAfter } from '../../electron/app/timers.ts';
import { questionSchema } from '../../electron/contract/requests.ts';
import { answersTurn } from '../../electron/contract/table/answers-turn.ts';
import { totalsIn } from '../../electron/features/prizes/totals.ts';
import { adapters } from '../../electron/network/adapters.ts';
import { realWorld } from '../../electron/real-world.ts';
import { DATABASE_FILE } from '../../electron/storage/database.ts';
import { logLine } from '../../electron/storage/log.ts';
import { Casino } from './casino.ts';
import { seededWorld } from './dice.ts';
import { adaDealt } from './scenes.ts';

const { newId, newSecret } = realWorld;
const QUESTIONS = questionSchema.options.map(({ shape }) => shape.type.value);

export class HeadlessApp {
  logged = [];
  /** What the host picks in the next dialog. */
  chosen = null;
  clockSetBy = 0;
  uptime = () => this.clock - this.clockSetBy;
  version = '1.0.0';
  after = runAfter;
  /** Only a test of the network gives it one. */
  laptopNetwork = () => assert.fail('The network was started');
  phoneNetwork = this.laptopNetwork;

  constructor(folder) {
    this.folder = folder;
    this.file = join(folder, DATABASE_FILE);
    // This clock moves only when a test moves it.
    this.world = { ...seededWorld(5), newId, newSecret, now: () => this.clock };
    this.clock = Date.UTC(2026, 11, 12, 20);
    this.fileJobs = { ...fileJobs };
    this.oddsService = { ...oddsService };
  }

  prepare(scene = adaDealt) {
    scene(new Casino({ file: this.file })).store.close();
    return this;
  }

  get dependencies() {
    const write = (line, fault) => this.logged.push(logLine(line, fault));
    const log = { info: write, warn: write, error: write };
    return {
      folder: this.folder,
      world: this.world,
      uptime: this.uptime,
      after: this.after,
      fileJobs: this.fileJobs,
      oddsService: this.oddsService,
      log,
      version: this.version,
      laptopNetwork: this.laptopNetwork,
      phoneNetwork: this.phoneNetwork,
      adapters,
    };
  }

  async launch() {
    const { app, router } = createApp(this.dependencies);
    const choice = async () => this.chosen;
    [this.app, this.router] = [app, router];
    this.desktop = {
      askForFolder: choice,
      askForBackup: choice,
      askWhereToSave: async (name) => ((this.suggested = name), this.chosen),
      printToPdf: async (paper) => JSON.stringify(paper),
      orderProjector() {},
      projectorPicture: async () => null,
    };
    await this.app.open();
    return this;
  }

  /** Ends with no closing backup. */
  stop() {
    this.app.databaseFile.close();
    return this;
  }

  get caller() {
    return this.app.windowCaller(this.desktop);
  }

  get view() {
    return this.app.dealerView().status;
  }

  get evening() {
    return this.app.dealerView().evening;
  }

  get ada() {
    return this.evening.felt.boxes[0].guest;
  }

  request(type, fields = {}) {
    const id = QUESTIONS.includes(type) ? {} : { id: randomUUID() };
    const turn = answersTurn(type) ? { turn: this.evening.turn } : {};
    return { type, ...id, ...turn, ...fields };
  }

  /** As whoever is at this laptop. Gives the reply. */
  send(type, fields = {}, pin = undefined, anyway = false) {
    return this.router.handle(this.caller, this.request(type, fields), pin, anyway);
  }

  async ask(type, fields) {
    return (await this.send(type, fields)).value;
  }

  backups() {
    return this.ask('backups');
  }

  totals(eveningId) {
    return this.app.writer.read(eveningId, totalsIn);
  }

  setClock(ms) {
    this.clock += ms;
    this.clockSetBy += ms;
  }

  async minutesPass(minutes) {
    this.clock += minutes * 60_000;
    await this.app.tick();
  }

  files(folder = '') {
    return readdirSync(join(this.folder, folder)).sort();
  }
}
