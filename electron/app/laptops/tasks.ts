import { Refused } from '../../contract/refusal.ts';
import { parse } from '../../contract/requests/fields.ts';
import { welcomeSchema } from '../../evening/live/membership.ts';
import { logosIn } from '../../evening/show.ts';
import { recordsIn } from '../../evening/transfer/older/records.ts';
import type { EveningRecord } from '../../evening/transfer/records/record.ts';
import type { App } from '../app.ts';
import type { Runner } from '../runner.ts';
import { newKey } from './laptops.ts';

export const switchLaptops: Runner<'more-laptops'> = async (app, { on }) => {
  await app.laptops.load();
  const { writer, pin } = app;
  if (!on) return void writer.act({ type: 'end-live' });
  const logos = logosIn(writer.requireOpen().evening.show).flatMap(({ id }) => {
    const png = writer.store.logo(id);
    return png ? [{ id, png }] : [];
  });
  writer.act({ type: 'start-live', key: newKey(), pin: pin.shared, logos });
  await app.laptops.requiredLink.network.showCode();
};

function requireNoneOpen({ writer: { state } }: App): void {
  if (state)
    throw new Refused('wrong-moment', `${state.evening.settings.title} is open. Close it first.`);
}

/** Whatever was played on this laptop's own copy of the evening goes with it into the live one. */
async function recordsHere(app: App, evening: string): Promise<EveningRecord[]> {
  const { store } = app.writer;
  if (!store.pastEvenings().some(({ id }) => id === evening)) return [];
  await app.backups.make('file');
  store.atomically(() => store.load(evening));
  const file = store.file(evening);
  return file ? [...recordsIn(file)] : [];
}

export const joinEvening: Runner<'join-evening'> = async (app, { address, code, job }) => {
  requireNoneOpen(app);
  await app.laptops.load();
  const { version } = app.dependencies;
  const welcome = parse(
    welcomeSchema,
    await app.laptops.looking.pair({ address, code, job, version }),
  );
  app.laptops.stopLooking();
  await app.exclusively(async () => {
    const { erasures } = app.databaseFile;
    app.writer.act({
      type: 'join-live',
      welcome,
      records: await recordsHere(app, welcome.evening),
    });
    // The names are coming back, with the host's consent.
    erasures.forget(
      [...erasures.of('evening'), ...erasures.of('names')].filter((id) => id === welcome.evening),
    );
  });
  app.adoptPin(app.writer.state?.evening.live?.values.pin?.['']?.is ?? null);
};

export function sharePin({ databaseFile: { writer }, pin }: App): void {
  if (writer?.state?.evening.live)
    writer.act({ type: 'share', value: { kind: 'pin', of: '', is: pin.shared } });
}
