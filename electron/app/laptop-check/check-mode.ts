import type { LaptopCheckView } from '../../contract/laptop-check/views.ts';
import { Refused } from '../../contract/refusal.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import { requireBetweenRounds } from '../../features/table/table.ts';
import type { AppParts } from '../app-parts.ts';
import type { RunningCheck, StartCheck } from './running-check.ts';
import { clearScratchFolder, clearStick, hasScraps } from './scraps.ts';

interface Host extends AppParts {
  leavePractice(): void;
  leaveRehearsal(): void;
}

/** Holds the check from its start until the host has read it, and clears away what any check has left. */
export class CheckMode {
  readonly #app: Host;
  #check: RunningCheck | null = null;
  #isTidy = false;
  #tidying: Promise<void> | null = null;

  constructor(app: Host) {
    this.#app = app;
  }

  get isOn(): boolean {
    return this.#check !== null;
  }

  get view(): LaptopCheckView | null {
    return this.#check?.view ?? null;
  }

  get writer(): EveningWriter | null {
    return this.#check?.writer ?? null;
  }

  get report(): string {
    if (!this.#check || this.#check.view.isRunning)
      throw new Refused('wrong-moment', 'There is no report until a check has ended.');
    return this.#check.report;
  }

  start(startCheck: StartCheck, withPhone: boolean): RunningCheck {
    const table = this.#app.openEvening?.table ?? null;
    if (this.view?.isRunning)
      throw new Refused('wrong-moment', 'This laptop is being checked already.');
    requireBetweenRounds(table, 'check this laptop');
    if (table?.crowd.dealsItself)
      throw new Refused(
        'wrong-moment',
        'Stop the table dealing itself before you check this laptop.',
      );
    this.#app.leavePractice();
    this.#app.leaveRehearsal();
    this.#isTidy = false;
    return (this.#check = startCheck(withPhone));
  }

  async stop(): Promise<void> {
    this.#check?.stop();
    await this.#check?.ended;
  }

  async leave(): Promise<void> {
    await this.stop();
    if (!this.view?.isRunning) this.#check = null;
  }

  /** To be called every few seconds, since a stick may be out or a file locked. It never rejects. */
  async tidy(): Promise<void> {
    if (this.#isTidy || this.view?.isRunning) return;
    this.#isTidy = !hasScraps(this.#app.dependencies.folder);
    if (!this.#isTidy) await this.clearScraps();
  }

  /** Callers share one attempt, so that no queue forms behind a stick that has hung. It never rejects. */
  clearScraps(): Promise<void> {
    const { backups, dependencies } = this.#app;
    return (this.#tidying ??= Promise.allSettled([
      clearScratchFolder(dependencies.folder),
      clearStick(dependencies.folder, backups),
    ]).then(() => void (this.#tidying = null)));
  }
}
