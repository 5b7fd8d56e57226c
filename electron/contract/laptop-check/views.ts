import type { PhonesPage } from '../crowd/views.ts';

export interface Finding {
  /** An evening can be run in spite of `advice`. Unless it is `good`, the words end with what to do. */
  readonly state: 'good' | 'advice' | 'failed';
  readonly words: string;
}

export interface CheckLine {
  readonly name: string;
  readonly state: Finding['state'] | 'waiting' | 'running' | 'skipped';
  readonly words: string;
}

export const STATE_NAMES: Readonly<Record<CheckLine['state'], string>> = {
  good: 'Good',
  advice: 'See to it',
  failed: 'Failed',
  waiting: 'To come',
  running: 'Checking',
  skipped: 'Not checked',
};

export interface LaptopCheckView {
  readonly lines: readonly CheckLine[];
  readonly isRunning: boolean;
  /** What is being done or, at the end, what it all comes to. */
  readonly words: string;
  /** While this is set, both windows show the scratch evening. */
  readonly isDealing: boolean;
  /** This is set while a phone is waited for. */
  readonly awaitedPhone: Pick<PhonesPage, 'address' | 'reach'> | null;
  readonly withPhone: boolean;
}
