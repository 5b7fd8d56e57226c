// Logos come over the sealed connection, once each.
import { shallowReactive, watch } from 'vue';
import type { Logo } from '../../electron/contract/show/show.ts';
import type { LogoPart, ScreenPicture } from '../../electron/contract/staff/screen-view.ts';
import { link } from './connection.ts';

const AGAIN_MS = 1000;

/** The logos that have come whole, as data addresses, by id. */
export const logoSources = shallowReactive(new Map<string, string>());
const partsSoFar = new Map<string, string[]>();
let isFetching = false;

function missingLogo(): Logo | undefined {
  const picture = link.view.value?.picture;
  const sponsors = picture && 'sponsors' in picture ? picture.sponsors : [];
  return [picture?.brand.logo ?? [], sponsors].flat().find(({ id }) => !logoSources.has(id));
}

/** Gives `false` if the laptop did not give the part. */
async function fetchNextPart(logo: string): Promise<boolean> {
  const parts = partsSoFar.get(logo) ?? [];
  const reply = await link.request({ type: 'logo', logo, part: parts.length }).catch(() => null);
  const part = reply?.ok && (reply.value as LogoPart | null);
  if (!part) return false;
  partsSoFar.set(logo, [...parts, part.base64]);
  if (part.isLast) {
    logoSources.set(logo, `data:image/png;base64,${parts.join('')}${part.base64}`);
    partsSoFar.delete(logo);
  }
  return true;
}

watch([link.view, link.state], async () => {
  if (isFetching) return;
  isFetching = true;
  for (let logo = missingLogo(); logo && link.state.value === 'on'; logo = missingLogo())
    if (!(await fetchNextPart(logo.id))) await new Promise((go) => setTimeout(go, AGAIN_MS));
  isFetching = false;
});

/** A logo is left out until it has come, so that the room never sees a broken picture. */
export function withLogosAtHand(picture: ScreenPicture): ScreenPicture {
  const { brand } = picture;
  const isAtHand = ({ id }: Logo): boolean => logoSources.has(id);
  return {
    ...picture,
    brand: { ...brand, logo: brand.logo && isAtHand(brand.logo) ? brand.logo : null },
    ...('sponsors' in picture && { sponsors: picture.sponsors.filter(isAtHand) }),
  };
}
