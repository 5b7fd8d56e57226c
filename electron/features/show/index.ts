// What the room is shown, and how it is dressed.
import type { CommandOf } from '../../contract/requests.ts';
import { DEFAULT_SHOW } from '../../contract/show/look.ts';
import { SCENES, type Show } from '../../contract/show/show.ts';
import type { Change } from '../../core/change.ts';
import type { AnyCommand, Feature } from '../../core/feature.ts';
import { patch } from '../../core/patch.ts';
import { ANY_LAPTOP, type PinScope } from '../../core/permissions.ts';
import { pick } from '../../core/pick.ts';
import { SHOW_FIELDS, SHOW_SET_UP } from './fields.ts';
import { addLogo, flipLogo, removeLogo, withLogosUnpacked } from './logos.ts';

declare module '../../core/evening.ts' {
  interface Parts {
    readonly show: Show;
  }
}

/** A dealer may switch between the ordinary scenes without the PIN. */
function pinToChangeShow({ show }: CommandOf<'change-show'>): PinScope | undefined {
  if (Object.keys(show).join() !== 'scene') return 'look';
  return SCENES.some((scene) => scene === show.scene) ? undefined : 'prizes';
}

/** The scene that a page has asked for by name, which a later feature may refuse. */
export const sceneChosenBy = (command: AnyCommand): Show['scene'] | undefined =>
  command.type === 'change-show' ? (command as CommandOf<'change-show'>).show.scene : undefined;

export const show = {
  // A past evening gives its look, but none of its words or logos.
  initial: (_settings, _world, like) => ({
    show: {
      ...(like?.show ?? DEFAULT_SHOW),
      ...pick(DEFAULT_SHOW, 'scene', 'breakMessage', 'logo', 'sponsors'),
    },
  }),
  commands: {
    'change-show': {
      from: ANY_LAPTOP,
      pin: pinToChangeShow,
      decide: (evening, command): Change => ({ show: patch(evening.show, command.show) }),
    },
    'add-logo': { from: ANY_LAPTOP, pin: 'look', decide: addLogo },
    'flip-logo': { from: ANY_LAPTOP, pin: 'look', decide: flipLogo },
    'remove-logo': { from: ANY_LAPTOP, pin: 'look', decide: removeLogo },
  },
  fields: SHOW_FIELDS,
  setUp: SHOW_SET_UP,
  typedText: { standIns: { breakMessage: DEFAULT_SHOW.breakMessage } },
  amend: (_, change) => withLogosUnpacked(change),
  trial: { keep: (trial) => ({ show: { ...trial.show, scene: 'welcome' } }) },
} satisfies Feature;

// What later features may use.
export type { LogoPixels } from './logos.ts';
