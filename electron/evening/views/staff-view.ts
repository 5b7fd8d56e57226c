// What the evening tells each staff device, field by field.
import type { StaffView } from '../../contract/staff/views.ts';
import type { Evening } from '../../core/evening.ts';
import type { Topic } from '../../core/feature.ts';
import type { StaffDevice } from '../../core/laptops/members.ts';
import { CROUPIERS_WORK, DOOR_WORK } from '../../core/permissions.ts';
import { pick } from '../../core/pick.ts';
import { valueOf } from '../../core/records/edits.ts';
import { staffGuestOf } from '../../features/staff/guests.ts';
import { FEATURES } from '../features.ts';
import { personalFeatureFields } from './feature-fields.ts';

const MOST_TYPED_NAMES = 20;
export const STAFF_VIEW_DEPENDS_ON: readonly Topic[] = [
  'guests',
  'edits',
  'open',
  'settings',
  'show',
  'crowd',
  'away',
  ...FEATURES.all.flatMap((feature) => feature.staffViewDependsOn ?? []),
];

/** Gives a function, so that the guests are counted once for all the devices. */
export function staffViews(
  evening: Evening,
  otherAddresses: readonly string[],
): (device: StaffDevice) => StaffView {
  const { guests, settings, crowd, edits } = evening;
  const everyone = guests.all();
  const here = everyone.filter(({ presence }) => presence !== 'expected').length;
  const typed = everyone.filter(({ role }) => role === 'unconfirmed').slice(0, MOST_TYPED_NAMES);
  const featureFieldsOf = personalFeatureFields('staff', evening);
  return (device) => {
    const { id, job } = device;
    return {
      ...pick(device, 'id', 'volunteer', 'job', 'number'),
      evening: evening.id,
      title: settings.title,
      cloth: evening.show.felt,
      state: evening.open
        ? 'at-work'
        : valueOf(edits, 'staffSignedOff', id)
          ? 'signed-off'
          : 'closed',
      otherAddresses,
      canScan: crowd.codes.size > 0,
      door: DOOR_WORK.includes(job)
        ? {
            here,
            total: everyone.length,
            hasCodes: crowd.mode !== 'off',
            typed: typed.map((guest) => staffGuestOf(evening, job, guest)),
          }
        : null,
      startingChips: CROUPIERS_WORK.includes(job) ? settings.startingChips : null,
      ...featureFieldsOf(device),
    };
  };
}
