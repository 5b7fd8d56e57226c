// What a guest list would do to the guests whom the evening has.

export interface ListChange {
  readonly key: string;
  readonly kind: 'rename' | 'move' | 'note' | 'remove';
  /** These four are the guest as they now stand. */
  readonly guest: string;
  readonly number: number;
  readonly name: string;
  readonly team: string | null;
  /** The new name, team or note for the door. */
  readonly to: string | null;
  readonly ticked: boolean;
}

export interface Revision {
  /** The places in the list of those who are new. */
  readonly added: readonly number[];
  readonly changes: readonly ListChange[];
}

export interface PastImport {
  readonly command: string;
  readonly at: number;
  readonly added: number;
  /** Guests moved, renamed, removed or given a note. */
  readonly changes: number;
}
