// Logos: their pixels are stored apart from the show, and travel to other laptops with their edits.
import { z } from 'zod';
import { KEPT_LOGO, MOST_SPONSORS } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Logo, Show } from '../../contract/show/show.ts';
import type { Change } from '../../core/change.ts';
import type { Evening } from '../../core/evening.ts';
import type { Decider } from '../../core/feature.ts';
import { rivalsOf, type Edit } from '../../core/records/edits.ts';
import type { EveningRecord } from '../../core/records/record.ts';

function logoCarriedBy(record: EveningRecord): LogoPixels[] {
  const id = logoNamedIn(record);
  if (!id || record.kind !== 'edit' || !record.png) return [];
  const png = z.util.base64ToUint8Array(record.png);
  logoSize(png);
  return [{ id, png }];
}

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

/** The logo takes the command's id. */
export const addLogo: Decider<'add-logo'> = ({ show }, { id, of, png, backing }) => {
  const logo = { id, ...logoSize(png), backing };
  const logos = [{ id, png }];
  if (of === 'event') return { show: { ...show, logo }, logos };
  if (show.sponsors.length >= MOST_SPONSORS) {
    throw new Refused('over-the-limit', `There is room for ${MOST_SPONSORS} sponsors’ logos.`);
  }
  return { show: { ...show, sponsors: [...show.sponsors, logo] }, logos };
};

export const flipLogo: Decider<'flip-logo'> = ({ show }, { logo: logoId }) => {
  const flip = (logo: Logo): Logo =>
    logo.id === logoId ? { ...logo, backing: logo.backing === 'light' ? 'dark' : 'light' } : logo;
  return {
    show: { ...show, logo: show.logo && flip(show.logo), sponsors: show.sponsors.map(flip) },
  };
};

export const removeLogo: Decider<'remove-logo'> = ({ show }, { logo: logoId }) => {
  if (!logosIn(show).some(({ id }) => id === logoId)) {
    throw new Refused('not-found', 'That logo has been removed already.');
  }
  const sponsors = show.sponsors.filter(({ id }) => id !== logoId);
  return { show: { ...show, sponsors, logo: show.logo?.id === logoId ? null : show.logo } };
};

/** The logo that an edit puts up, whose pixels must travel with it. */
export const logoNamedIn = (record: EveningRecord): string | undefined =>
  record.kind === 'edit' && (record.field === 'logo' || record.field === 'sponsorLogos')
    ? (record as Edit<'logo'>).value?.id
    : undefined;

/** The logos on show, and any that has lost to another laptop's and may yet stand if that one is taken down. */
export const logosToKeep = ({ show, edits }: Evening): string[] => [
  ...logosIn(show).map(({ id }) => id),
  ...rivalsOf(edits, 'logo').flatMap(({ value }) => value?.id ?? []),
];

export interface LogoPixels {
  readonly id: string;
  readonly png: Uint8Array;
}

/** Takes the pixels out of another laptop's records, to be stored apart. */
export function withLogosUnpacked(change: Change): Change {
  const { received } = change;
  const hasPixels = (record: EveningRecord): boolean =>
    record.kind === 'edit' && Boolean(record.png);
  if (!received?.records.some(hasPixels)) return change;
  const records = received.records.map((record) =>
    hasPixels(record) ? { ...record, png: undefined } : record,
  );
  const logos = received.records.flatMap(logoCarriedBy);
  return { ...change, received: { ...received, records }, logos };
}

declare module '../../core/change.ts' {
  interface Change {
    /** The pixels of the logos that the change adds. */
    readonly logos?: readonly LogoPixels[];
  }
}
