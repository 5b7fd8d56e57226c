import { Refused, type Refusal } from '../contract/refusal.ts';

/** A reason not to: one check both deadens a button and refuses its command, so they cannot differ. */
export interface Objection extends Refusal {
  /** The few words on the dead button. */
  readonly brief: string;
}

export function refuseIf(objection: Objection | null): void {
  if (objection) throw new Refused(objection.code, objection.message);
}
