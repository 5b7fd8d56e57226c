import type { CheckLine, Finding, LaptopCheckView } from '../../contract/laptop-check/views.ts';
import { Refused } from '../../contract/refusal.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import { unlessHung } from '../../storage/backups/mount-points.ts';
import { failureWords } from '../../storage/failures.ts';
import type { App } from '../app.ts';
import { failed, type Line, type Progress, type Tools } from './line.ts';
import { backups, stick } from './lines/backups.ts';
import { dealing } from './lines/dealing.ts';
import { displays } from './lines/displays.ts';
import { exportedFiles } from './lines/exports.ts';
import { freeSpace } from './lines/free-space.ts';
import { phone } from './lines/phone.ts';
import { power } from './lines/power.ts';
import { saving } from './lines/saving.ts';
import { sound } from './lines/sound.ts';
import type { Machine } from './machine.ts';
import { outcomeOf, reportOf, withoutPaths } from './report.ts';
import type { RunningCheck } from './running-check.ts';
import { Scratch } from './scratch.ts';

/** A stick may hang and a phone may never come, so those two are last. */
const LINES = [
  dealing,
  displays,
  sound,
  power,
  freeSpace,
  saving,
  backups,
  exportedFiles,
  stick,
  phone,
];
const USUAL_SECONDS = 60;
const AT_REST = { isDealing: false, awaitedPhone: null } as const;

/** A refusal may go on to advise the host about a real evening, so only its reason is taken. */
function reasonOf(error: unknown): string {
  if (!(error instanceof Refused)) return `It did not work, because ${failureWords(error)}.`;
  return withoutPaths(error.message).replace(/(?<=\.)\s.*/s, '');
}

/** Checks each line in turn, from the moment that it is made. */
export class LaptopCheck implements RunningCheck {
  view: LaptopCheckView;
  hasPassed = false;
  readonly ended: Promise<void>;
  readonly #app: App;
  readonly #machine: Machine;
  readonly #scratch: Scratch;
  readonly #startedAt: number;
  readonly #stopping = new AbortController();
  #opening: Promise<Scratch> | undefined;
  #lineInHand: Promise<unknown> = Promise.resolve();

  constructor(app: App, machine: Machine, withPhone: boolean) {
    this.#app = app;
    this.#machine = machine;
    this.#startedAt = app.dependencies.world.now();
    this.#scratch = new Scratch(app.dependencies, machine);
    this.#scratch.app.watch(() => this.view.isDealing && app.publish());
    const lines = LINES.map((line): CheckLine => {
      const { name } = line;
      return line === phone && !withPhone
        ? {
            name,
            state: 'skipped',
            words: 'If you will use phones or more laptops, check again with a phone.',
          }
        : { name, state: 'waiting', words: '' };
    });
    this.view = { ...AT_REST, lines, isRunning: true, words: 'Starting.', withPhone };
    this.ended = this.#run();
  }

  get writer(): EveningWriter | null {
    return this.view.isDealing ? this.#scratch.app.databaseFile.writer : null;
  }

  get report(): string {
    const { lines, words } = this.view;
    const about = [
      `Checked: ${new Date(this.#startedAt).toUTCString()}`,
      `Seven Boxes: ${this.#app.dependencies.version}`,
      ...this.#machine.description,
    ];
    return reportOf(about, lines, words);
  }

  stop(): void {
    this.#stopping.abort();
  }

  async #run(): Promise<void> {
    const { laptopCheck, dependencies } = this.#app;
    // What an earlier check left may be in the middle of being deleted.
    await unlessHung(laptopCheck.clearScraps(), undefined);
    let isComplete = true;
    for (const [at, line] of LINES.entries()) {
      if (this.view.lines[at]?.state === 'skipped') continue;
      const lineAs = (found: Omit<CheckLine, 'name'>): readonly CheckLine[] =>
        this.view.lines.with(at, { name: line.name, ...found });
      this.#show({ words: line.doing, lines: lineAs({ state: 'running', words: '' }) });
      const finding = await this.#check(line);
      isComplete &&= finding !== null;
      this.#show({
        ...AT_REST,
        lines: lineAs(finding ?? { state: 'skipped', words: 'The check was stopped first.' }),
      });
    }

    this.#show({ words: 'Clearing the made-up evening away.' });
    await unlessHung(this.#lineInHand, undefined);
    await unlessHung(this.#scratch.close(), undefined).catch((error: unknown) =>
      dependencies.log.warn('Could not close the laptop check’s evening', error),
    );
    await unlessHung(laptopCheck.clearScraps(), undefined);
    this.hasPassed = isComplete && this.view.lines.every(({ state }) => state !== 'failed');
    this.#show({ isRunning: false, words: outcomeOf(this.view.lines, isComplete) });
    dependencies.log.info(`Laptop check: ${this.view.words}`);
  }

  /** Gives `null` if the check is stopped first. */
  async #check(line: Line): Promise<Finding | null> {
    const { after, log } = this.#app.dependencies;
    const stopped = this.#stopping.signal;
    if (stopped.aborted) return null;
    const over = new AbortController();
    const cutShort = new Promise<Finding | null>((resolve) => {
      const seconds = line.longestSeconds ?? USUAL_SECONDS;
      after(1000 * seconds, () =>
        resolve(failed(`It had not finished after ${seconds} seconds. ${line.cure}`)),
      );
      stopped.addEventListener('abort', () => resolve(null), { signal: over.signal });
    });
    const checked = line.check(this.#toolsUntil(over.signal)).catch((error: unknown) => {
      if (!over.signal.aborted) log.error(`Laptop check: ${line.name} failed`, error);
      return failed(`${reasonOf(error)} ${line.cure}`);
    });
    this.#lineInHand = checked;
    return Promise.race([checked, cutShort]).finally(() => over.abort());
  }

  #toolsUntil(over: AbortSignal): Tools {
    return {
      real: this.#app,
      machine: this.#machine,
      scratch: () => (this.#opening ??= this.#scratch.open().then(() => this.#scratch)),
      wait: (ms) => this.#machine.wait(ms, over),
      show: (progress: Progress) => void (over.aborted || this.#show(progress)),
    };
  }

  #show(changes: Partial<LaptopCheckView>): void {
    this.view = { ...this.view, ...changes };
    this.#app.publish();
  }
}
