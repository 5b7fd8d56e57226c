export type RefusalCode =
  | 'malformed'
  | 'not-allowed'
  | 'stale'
  | 'wrong-moment'
  | 'not-found'
  | 'box-taken'
  | 'against-the-rules'
  | 'over-the-limit'
  | 'under-the-minimum'
  | 'not-enough-chips'
  | 'not-saved'
  /** Another laptop holds the guest and is not answering. The command may be sent again, to be done anyway. */
  | 'out-of-reach'
  /** Only the hub may carry the request out, unless this laptop takes over. */
  | 'hub-only'
  | 'pin-needed'
  | 'wrong-pin'
  | 'locked-out'
  | 'fault';

export interface Refusal {
  readonly code: RefusalCode;
  /** A sentence for the dealer. */
  readonly message: string;
}

export type Reply<Value = null> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly refusal: Refusal };

/** Thrown to turn a command down, and caught where the reply is made. */
export class Refused extends Error implements Refusal {
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** The reply for a thrown refusal. Any other error is a fault, and is thrown on. */
export function refusalFrom(error: unknown): Reply<never> {
  if (!(error instanceof Refused)) throw error;
  return { ok: false, refusal: { code: error.code, message: error.message } };
}

export function replyWith<Value>(work: () => Value): Reply<Value> {
  try {
    return { ok: true, value: work() };
  } catch (error) {
    return refusalFrom(error);
  }
}
