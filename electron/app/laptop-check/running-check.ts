import type { LaptopCheckView } from '../../contract/laptop-check/views.ts';
import type { EveningWriter } from '../../evening/writer.ts';

/** All that the app knows of a check, whose code is loaded only when one is asked for. */
export interface RunningCheck {
  readonly view: LaptopCheckView;
  /** The scratch evening's writer, while the windows show it. */
  readonly writer: EveningWriter | null;
  readonly report: string;
  /** The check has run to its end, and no line has failed. */
  readonly hasPassed: boolean;
  /** It resolves once the scratch evening has been cleared away, and never rejects. */
  readonly ended: Promise<void>;
  stop(): void;
}

export type StartCheck = (withPhone: boolean) => RunningCheck;
