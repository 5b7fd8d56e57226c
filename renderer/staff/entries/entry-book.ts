// What became of each entry. One is under way at a time, and none follows it until its fate is known.
import { computed, shallowRef } from 'vue';
import type { RefusalCode } from '../../../electron/contract/refusal.ts';
import type { Action } from '../../../electron/contract/requests.ts';
import type { StaffMessage, StaffReply } from '../../../electron/contract/staff/messages.ts';

/** A laptop that takes over may lack what the hub did in its last moments. */
const CARRIED_MS = 120_000;

/** After these refusals the same entry may yet be done, so it keeps its id. */
const PASSING: readonly RefusalCode[] = ['not-saved', 'fault', 'out-of-reach'];

export interface Entry {
  /** Every try has this id, so that the entry counts once at any laptop. */
  readonly id: string;
  readonly action: Action;
  /** A sentence that says what is recorded. */
  readonly words: string;
  readonly attempt: number;
}

export interface RecordedEntry extends Entry {
  readonly at: number;
  readonly wasInDoubt: boolean;
}

/** All that must outlast a reload, and a move to another laptop. */
export interface Pages {
  /** It has been sent, and is not known to be recorded. */
  readonly open: Entry | null;
  /** Oldest first. */
  readonly recorded: readonly RecordedEntry[];
  /** The last hub recorded these, or may have, and the new one has yet to say that it has them. */
  readonly toRepeat: readonly RecordedEntry[];
  /** The last hub recorded these, and the new one has refused them. */
  readonly dropped: readonly { readonly words: string; readonly why: string }[];
}

export const BLANK_PAGES: Pages = { open: null, recorded: [], toRepeat: [], dropped: [] };

export type Fate = 'recorded' | 'refused' | 'open';

interface Surroundings {
  /** Rejects if the answer is lost. */
  readonly request: (message: StaffMessage) => Promise<StaffReply>;
  readonly save: (pages: Pages) => void;
  readonly now: () => number;
}

/** The open entry is repeated too: the new hub would call it unrecorded, though the last one may have it. */
export const afterTakeOver = ({ open, ...pages }: Pages, now: number): Pages => ({
  ...pages,
  open: null,
  recorded: [],
  toRepeat: [
    ...pages.recorded,
    ...pages.toRepeat,
    ...(open ? [{ ...open, at: now, wasInDoubt: true }] : []),
  ],
});

export class EntryBook {
  readonly pages = shallowRef(BLANK_PAGES);
  /** What is known of the open entry. One that is `held-up` waits on another laptop, and may yet go through. */
  readonly phase = shallowRef<'sending' | 'finding-out' | 'not-recorded' | 'held-up' | null>(null);
  /** Why the laptop turned the latest try down. */
  readonly refusal = shallowRef<string | null>(null);
  readonly isInDoubt = computed(
    () => this.phase.value === 'finding-out' || this.pages.value.toRepeat.length > 0,
  );
  readonly isFree = computed(() => this.phase.value === null && !this.isInDoubt.value);
  readonly canTryAgain = computed(() =>
    ['not-recorded', 'held-up'].includes(this.phase.value ?? ''),
  );
  readonly #surroundings: Surroundings;
  #isSettling = false;

  constructor(surroundings: Surroundings) {
    this.#surroundings = surroundings;
  }

  /** Takes up pages that were saved or carried, unless an answer is awaited. */
  load(pages: Pages): void {
    if (this.#isSettling || this.phase.value === 'sending') return;
    this.pages.value = pages;
    this.phase.value = pages.open && 'finding-out';
  }

  async enter(entry: Omit<Entry, 'attempt'>): Promise<Fate> {
    return this.isFree.value ? this.#try({ ...entry, attempt: 1 }) : 'refused';
  }

  async tryAgain(): Promise<void> {
    const { open } = this.pages.value;
    if (open && this.canTryAgain.value) await this.#try({ ...open, attempt: open.attempt + 1 });
  }

  giveUp(): void {
    if (!this.canTryAgain.value) return;
    this.refusal.value = null;
    this.#close();
  }

  forgetDropped(): void {
    this.#write({ dropped: [] });
  }

  /** Finds out all that is in doubt, as far as the laptop answers. Whatever is left needs another call. */
  async settle(): Promise<void> {
    if (this.#isSettling) return;
    this.#isSettling = true;
    try {
      for (const entry of this.pages.value.toRepeat) if (!(await this.#repeat(entry))) return;
      await this.#findOut();
    } finally {
      this.#isSettling = false;
    }
  }

  async #try(entry: Entry): Promise<Fate> {
    this.phase.value = 'sending';
    this.refusal.value = null;
    this.#write({ open: entry });
    const reply = await this.#send(entry);
    if (reply?.ok) {
      this.#record(entry, entry.attempt > 1);
      return 'recorded';
    }
    const refusal = reply && 'refusal' in reply ? reply.refusal : null;
    this.refusal.value = refusal?.message ?? null;
    if (refusal && !PASSING.includes(refusal.code)) {
      this.#close();
      return 'refused';
    }
    this.phase.value = 'finding-out';
    return 'open';
  }

  async #findOut(): Promise<void> {
    const { open } = this.pages.value;
    if (!open || this.phase.value !== 'finding-out') return;
    const reply = await this.#ask({ type: 'outcome', id: open.id, attempt: open.attempt });
    if (!reply || 'why' in reply) return;
    if (!reply.ok) [this.phase.value, this.refusal.value] = ['held-up', reply.refusal.message];
    else if (reply.value) this.#record(open, true);
    else this.phase.value = 'not-recorded';
  }

  /** Gives `false` if there was no answer. */
  async #repeat(entry: RecordedEntry): Promise<boolean> {
    const reply = await this.#send({ ...entry, attempt: entry.attempt + 1 });
    if (!reply || 'why' in reply) return false;
    const { recorded, toRepeat, dropped } = this.pages.value;
    this.#write({
      toRepeat: toRepeat.slice(1),
      ...(reply.ok
        ? { recorded: [...recorded, entry] }
        : { dropped: [...dropped, { words: entry.words, why: reply.refusal.message }] }),
    });
    return true;
  }

  /** The minutes run back from the latest entry, since a take-over may come long after the hub fell silent. */
  #record(entry: Entry, wasInDoubt: boolean): void {
    const at = this.#surroundings.now();
    const recent = this.pages.value.recorded.filter((each) => at - each.at <= CARRIED_MS);
    this.refusal.value = null;
    this.#close({ recorded: [...recent, { ...entry, at, wasInDoubt }] });
  }

  #close(changes: Partial<Pages> = {}): void {
    this.#write({ ...changes, open: null });
    this.phase.value = null;
  }

  #write(changes: Partial<Pages>): void {
    this.#surroundings.save((this.pages.value = { ...this.pages.value, ...changes }));
  }

  #send({ id, action, attempt }: Entry): Promise<StaffReply | null> {
    return this.#ask({ type: 'send', request: { ...action, id }, attempt });
  }

  #ask(message: StaffMessage): Promise<StaffReply | null> {
    return this.#surroundings.request(message).catch(() => null);
  }
}
