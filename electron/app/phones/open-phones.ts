import type { StaffJob } from '../../contract/staff/views.ts';
import { requireMain } from '../../core/evening.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import { missingStaff } from '../../features/laptops/sign-off.ts';
import { loadLazily, type LazyCode } from '../lazy-code.ts';
import type { PhonesContext } from './context.ts';
import type { Phones } from './phones.ts';
import { servesPhones } from './serving.ts';

/** Keeps the open evening's phones for as long as guests' are switched on or staff have yet to sign off, and none otherwise. */
export class OpenPhones {
  current: Phones | null = null;
  readonly #context: () => PhonesContext;
  readonly #code: LazyCode<{ Phones: typeof Phones }>;

  constructor(context: () => PhonesContext) {
    this.#context = context;
    this.#code = loadLazily(
      () => import('./phones.ts'),
      () => context().publish(),
    );
  }

  /** To be called whenever anything may have changed. A rehearsal has phones of its own, which need the port. */
  follow(writer: EveningWriter | null, isRehearsing: boolean): void {
    const { current } = this;
    if (current && (current.writer !== writer || !current.evening || isRehearsing)) {
      void current.stop();
      this.current = null;
    }
    const evening = isRehearsing ? null : writer?.latestEvening;
    const isWanted = evening?.open
      ? servesPhones(evening)
      : evening && missingStaff(evening).length > 0;
    const code = isWanted && this.#code.get();
    if (writer && code) this.current ??= new code.Phones(writer, this.#context());
    this.current?.follow();
  }

  /** The writer is asked for only once the code has loaded, since a restore may replace it meanwhile. */
  async invite(job: StaffJob | null, writerNow: () => EveningWriter): Promise<void> {
    const code = await this.#code.load();
    const writer = writerNow();
    requireMain(writer.requireOpen(), 'Staff are given their jobs');
    this.follow(writer, false);
    if (job) this.current ??= new code.Phones(writer, this.#context());
    this.current?.invite(job);
  }
}
