import { join } from 'node:path';
import { z } from 'zod';
import { laptopName, type ErasureOwed } from '../contract/laptops/views.ts';
import type { Laptop } from '../core/laptops/members.ts';
import { erasureSchema, type Erasure } from '../storage/erasure/copies.ts';
import { readSettings, writeSettings } from '../storage/settings-file.ts';

const savedSchema = z.object({
  /** Other laptops owe these erasures to this one, the hub that asked for them. */
  owed: z.array(erasureSchema.extend({ device: z.uuid(), name: z.string() })),
  /** This laptop has yet to do these erasures. */
  due: z.array(erasureSchema),
});

type Saved = z.output<typeof savedSchema>;

/** Deleting an evening erases its names too. */
export const coversErasure = (done: Erasure, wanted: Erasure): boolean =>
  done.evening === wanted.evening && (done.what === 'evening' || wanted.what === 'names');

/**
 * Erasures that one laptop has asked of others. They are kept outside the database, and go by device, so they
 * outlast the evening itself and reach a laptop at whichever evening it is next heard.
 */
export class ErasureOrders {
  readonly #path: string;
  #saved: Saved;

  constructor(folder: string) {
    this.#path = join(folder, 'erasure-orders.json');
    const saved = readSettings(this.#path, savedSchema);
    this.#saved = typeof saved === 'object' ? saved : { owed: [], due: [] };
  }

  get owed(): Saved['owed'] {
    return this.#saved.owed;
  }

  get due(): readonly Erasure[] {
    return this.#saved.due;
  }

  owedOf(evening: string): ErasureOwed[] {
    return this.owed.filter((order) => order.evening === evening);
  }

  give(erasure: Erasure, laptops: readonly Laptop[]): void {
    const byDevice = new Map(
      laptops.flatMap(({ device, job, number }) =>
        device ? [[device, laptopName({ job: job ?? 'table', number })] as const] : [],
      ),
    );
    if (byDevice.size === 0) return;
    const others = this.owed.filter(({ evening }) => evening !== erasure.evening);
    this.#save({
      owed: [...others, ...[...byDevice].map(([device, name]) => ({ ...erasure, device, name }))],
    });
  }

  /** Another laptop has `done` these erasures, or has them in hand. */
  noteReached(device: string, done: readonly Erasure[]): void {
    this.#keepOwed(
      (order) => order.device !== device || !done.some((erasure) => coversErasure(erasure, order)),
    );
  }

  forget(device: string): void {
    this.#keepOwed((order) => order.device !== device);
  }

  take(erasures: readonly Erasure[]): void {
    this.#save({ due: [...this.due, ...erasures] });
  }

  markDone(erasure: Erasure): void {
    this.#save({ due: this.due.filter((due) => !coversErasure(erasure, due)) });
  }

  #keepOwed(isKept: (order: Saved['owed'][number]) => boolean): void {
    if (!this.owed.every(isKept)) this.#save({ owed: this.owed.filter(isKept) });
  }

  #save(changes: Partial<Saved>): void {
    const saved = { ...this.#saved, ...changes };
    writeSettings(this.#path, saved.owed.length + saved.due.length > 0 ? saved : null);
    this.#saved = saved;
  }
}
