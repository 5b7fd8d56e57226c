// Setting and removing the PIN. Once an evening has gone to other laptops, only its main laptop does that.
import { Refused } from '../contract/refusal.ts';
import { requireMain } from '../core/evening.ts';
import type { App } from './app.ts';
import { makeSecret, type Secret } from './host-pin.ts';
import { followPin } from './recorded-pin.ts';
import type { Runner } from './runner.ts';

function changePin(app: App, secret: Secret | null): void {
  const evening = app.openEvening;
  const isOwn = app.pin.isOwnFor(evening);
  if (evening && (evening.live ?? !isOwn)) requireMain(evening, 'The PIN is set');
  if (isOwn) app.pin.set(secret);
  else app.writer.applyOwn({ type: 'share-pin', pin: secret && { ...secret, device: null } });
  if (!secret) app.padlock.lock();
  followPin(app);
}

export const setPin: Runner<'set-pin'> = (app, { newPin }) => {
  const before = app.pin.secretFor(app.openEvening);
  const { salt, hash, guardsChips } = makeSecret(newPin);
  changePin(app, { guardsChips, ...(before !== 'unreadable' && before), salt, hash });
  return 'The PIN is set.';
};

export const removePin: Runner<'remove-pin'> = (app) => {
  changePin(app, null);
  return 'The PIN is removed.';
};

export const guardChips: Runner<'guard-chips'> = (app, { guarded: guardsChips, trustsTopUps }) => {
  const secret = app.pin.secretFor(app.openEvening);
  if (!secret || secret === 'unreadable') throw new Refused('wrong-moment', 'Set a PIN first.');
  changePin(app, {
    salt: secret.salt,
    hash: secret.hash,
    guardsChips,
    ...(trustsTopUps && { trustsTopUps }),
  });
};
