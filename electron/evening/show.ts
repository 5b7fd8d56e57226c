import { KEPT_LOGO, MOST_SPONSORS } from '../contract/limits.ts';
import { Refused } from '../contract/refusal.ts';
import type { Logo, Show } from '../contract/show/show.ts';
import type { Decider } from './change.ts';
import { requirePhones } from './crowd/commands.ts';
import { requireCause } from './donations/cause.ts';
import { patched } from './patch.ts';
import { inSuspense } from './prizes/podium.ts';

const PNG_OPENING = '\x89PNG\r\n\x1A\n\0\0\0\rIHDR';
const PNG_ENDING = 'IEND\xAEB`\x82';

/** Pictures are decoded only in the sandboxed pages. Here one is measured, and no more. */
export function logoSize(png: Uint8Array): Pick<Logo, 'width' | 'height'> {
  const text = (from: number, to?: number): string => String.fromCharCode(...png.slice(from, to));
  if (png.length > 32 && text(0, 16) === PNG_OPENING && text(-8) === PNG_ENDING) {
    const header = new DataView(png.buffer, png.byteOffset);
    const [width, height] = [header.getUint32(16), header.getUint32(20)];
    const fits = [width, height].every((side) => side > 0 && side <= KEPT_LOGO.side);
    if (fits && png.length <= KEPT_LOGO.bytes) return { width, height };
  }
  throw new Refused('malformed', 'That logo is damaged, or too large to keep.');
}

export const logosIn = ({ logo, sponsors }: Show): Logo[] => [...(logo ? [logo] : []), ...sponsors];

export const changeShow: Decider<'change-show'> = (evening, { show: changes }) => {
  if (changes.scene === 'raised') requireCause(evening);
  if (changes.scene === 'phones') requirePhones(evening);
  if (changes.scene === 'leaderboard' && inSuspense(evening)) {
    throw new Refused(
      'wrong-moment',
      'The leaderboard would give the podium away. Reveal its places first, or withdraw it.',
    );
  }
  return { show: patched(evening.show, changes) };
};

/** The logo takes the command's id. */
export const addLogo: Decider<'add-logo'> = ({ show }, { id, of, png, backing }) => {
  const logo = { id, ...logoSize(png), backing };
  const logos = [{ id, png }];
  if (of === 'event') return { show: { ...show, logo }, logos };
  if (show.sponsors.length >= MOST_SPONSORS) {
    throw new Refused('over-the-limit', `There is room for ${MOST_SPONSORS} sponsors’ logos.`);
  }
  return {
    show: { ...show, sponsors: [...show.sponsors, logo] },
    logos,
  };
};

export const flipLogo: Decider<'flip-logo'> = ({ show }, { logo: logoId }) => {
  const flipped = (logo: Logo): Logo =>
    logo.id === logoId ? { ...logo, backing: logo.backing === 'light' ? 'dark' : 'light' } : logo;
  return {
    show: { ...show, logo: show.logo && flipped(show.logo), sponsors: show.sponsors.map(flipped) },
  };
};

export const removeLogo: Decider<'remove-logo'> = ({ show }, { logo: logoId }) => {
  if (!logosIn(show).some(({ id }) => id === logoId)) {
    throw new Refused('not-found', 'That logo has been removed already.');
  }
  const sponsors = show.sponsors.filter(({ id }) => id !== logoId);
  return {
    show: { ...show, sponsors, logo: show.logo?.id === logoId ? null : show.logo },
  };
};

export const showRound: Decider<'show-round'> = ({ id }, { shown }, { history }) => {
  if (shown && !history.round(id, shown.round))
    throw new Refused('not-found', 'That round is not one of this evening’s.');
  return { replay: shown };
};
