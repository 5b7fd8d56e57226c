// What the host is shown of the other laptops.
import { figure, listWords } from '../../contract/figures.ts';
import { decisionsWords } from '../../contract/laptops/decisions.ts';
import {
  laptopName,
  type LaptopRow,
  type LaptopsPage,
  type LinkLine,
  type LinkState,
} from '../../contract/laptops/views.ts';
import type { Check } from '../../contract/running-order/views.ts';
import { isOverdrawn } from '../../core/guests/guest.ts';
import {
  hubOf,
  laptopNameOf,
  laptopOf,
  membersOf,
  wasHub,
  type Member,
} from '../../core/laptops/members.ts';
import { capOf, laptopHolding } from '../../features/laptops/holds.ts';
import {
  hasSignedOff,
  hubsClose,
  missingLaptops,
  mustClose,
} from '../../features/laptops/sign-off.ts';
import type { Link } from './link.ts';

/** The hub needs every laptop that has not signed off, and any other laptop needs the hub. */
function neededLaptops({ evening }: Link): Member[] {
  const hub = hubOf(evening).laptop;
  return membersOf(evening).filter(({ id }) =>
    evening.main ? id !== evening.ownLaptop.id && !hasSignedOff(evening, id) : id === hub,
  );
}

type Line = LinkLine & { readonly state: LinkState };

/** `one` and `many` each follow the laptops' names. */
function describeLaptops(laptops: readonly Member[], one: string, many: string): LinkLine {
  const names = laptops.map(laptopName);
  return names.length > 1
    ? { brief: `${names.length} ${many}`, words: `${listWords(names)} ${many}` }
    : { brief: `${names.join()} ${one}`, words: `${names.join()} ${one}` };
}

function hubsLine(link: Link): Line {
  const { evening } = link;
  const laptopsIn = (state: LaptopRow['state']): Member[] =>
    neededLaptops(link).filter(({ id }) => link.statuses.stateOf(id, link.log.counts) === state);
  const silent = laptopsIn('silent');
  const missing = missingLaptops(evening);
  if (missing.length > 0) {
    const { words } = describeLaptops(missing, 'has not signed off', 'have not signed off');
    const them = missing.length > 1 ? 'them' : 'it';
    const cure =
      silent.length > 0
        ? `Switch ${them} on near the router, or write ${them} off.`
        : 'A table does so when its round is over.';
    return { state: 'closing', brief: 'Signing off', words: `${words}. ${cure}` };
  }
  if (silent.length > 0 && !hubsClose(evening)) {
    const { brief, words } = describeLaptops(silent, 'is off', 'are off');
    return {
      state: 'missing',
      brief,
      words: `${words}. Check the battery and the Wi-Fi. If ${silent.length > 1 ? 'one' : 'it'} has died, reclaim its guests or remove it.`,
    };
  }
  const full = laptopsIn('not-saving');
  if (full.length > 0) {
    const { brief, words } = describeLaptops(full, 'cannot save', 'cannot save');
    return {
      state: 'missing',
      brief,
      words: `${words}. Its own screen says why. Once that is put right, it catches up.`,
    };
  }
  if (link.decisions > 0)
    return {
      state: 'to-decide',
      brief: `${figure(link.decisions)} to decide`,
      words: `${decisionsWords(link.decisions)}.${evening.open ? '' : ' Reopen the evening to decide.'}`,
    };
  const behind = laptopsIn('catching-up');
  if (behind.length > 0) {
    const { words } = describeLaptops(behind, 'is catching up', 'are catching up');
    return { state: 'catching-up', brief: 'Catching up', words: `${words}.` };
  }
  const differing = laptopsIn('differs');
  if (differing.length > 0) {
    const { brief, words } = describeLaptops(differing, 'differs', 'differ');
    return {
      state: 'missing',
      brief,
      words: `${words} from the hub in what counts. Leave the evening there, and join it again.`,
    };
  }
  return { state: 'linked', brief: 'The hub', words: 'Everything is in.' };
}

function joinedLine(link: Link): Line {
  const { evening } = link;
  const hub = hubOf(evening).laptop;
  const name = laptopNameOf(evening, hub);
  if (evening.open && mustClose(evening))
    return {
      state: 'closing',
      brief: 'Last round',
      words: 'The evening is over for this laptop. Finish or void the round, and it closes.',
    };
  if (laptopOf(evening, evening.ownLaptop.id)?.left === 'removed')
    return {
      state: 'cut-off',
      brief: 'Removed',
      words:
        'This laptop has been removed from the evening. To hand in anything that it had not sent, join again.',
    };
  if (!link.isLinked) {
    const cure = evening.open
      ? 'Carry on: nothing is lost, and this laptop catches up by itself.'
      : 'Anything that it lacks is sent when both are on.';
    return {
      state: 'cut-off',
      brief: 'Cut off',
      words: `The hub, ${name}, is not answering. ${cure}`,
    };
  }
  const state = link.statuses.stateOf(hub, link.log.counts);
  if (state === 'not-saving')
    return {
      state: 'missing',
      brief: 'Hub cannot save',
      words: `The hub, ${name}, cannot save. Its own screen says why.`,
    };
  if (state === 'differs')
    return {
      state: 'to-decide',
      brief: 'Differs',
      words: `This laptop differs from the hub, ${name}, which says what to do.`,
    };
  if (state !== 'up-to-date' || evening.live?.restored)
    return { state: 'catching-up', brief: 'Catching up', words: 'This laptop is catching up.' };
  return { state: 'linked', brief: 'Live', words: 'Everything is in.' };
}

/** The one line that says whether everything is in. */
export function linkLineOf(link: Link): Line {
  link.refresh();
  const [why] = link.notSaved?.match(/because [^.]*/) ?? [];
  if (link.notSaved)
    return {
      state: 'not-saving',
      brief: 'Cannot save',
      words: `This laptop cannot save what the others send, ${why ?? 'for now'}. Put that right, and it catches up.`,
    };
  return link.evening.main ? hubsLine(link) : joinedLine(link);
}

export async function laptopsPage(link: Link): Promise<LaptopsPage> {
  const report = await link.network.report();
  link.refresh();
  link.countDecisions();
  const { evening } = link;
  const guests = evening.guests.all();
  const hub = hubOf(evening).laptop;
  const held = Map.groupBy(guests, ({ id }) => laptopHolding(evening, id));
  const laptops = membersOf(evening).map((member): LaptopRow => {
    const { id, job } = member;
    const silent = link.statuses.msSilent(id);
    const state = hasSignedOff(evening, id)
      ? 'signed-off'
      : link.statuses.stateOf(id, link.log.counts);
    return {
      ...{ id, job, name: laptopName(member), isHub: id === hub },
      state: id === evening.ownLaptop.id ? 'this' : state,
      secondsSilent: silent === null ? null : Math.floor(silent / 1000),
      holds: held.get(id)?.length ?? 0,
    };
  });
  return { ...report, laptops, cap: capOf(evening), overdrawn: guests.filter(isOverdrawn).length };
}

/** These checks say whether the totals here are the whole room's. */
export function laptopChecks(link: Link): Check[] {
  link.refresh();
  const { evening } = link;
  const { counts } = link.log;
  const missing = neededLaptops(link)
    .filter(({ id, job }) => !evening.main || job !== 'screen' || wasHub(evening, id))
    .flatMap((member) => {
      const [name, status] = [laptopName(member), link.statuses.of(member.id)];
      if (!status) return `${name} has not been heard from`;
      if (!link.statuses.isAllHere(member.id, counts)) return `${name} is still catching up`;
      return evening.main && status.inPlay ? `${name} has a round in play` : [];
    });
  if (missing.length > 0) return missing.map((words) => ({ words, done: false, cure: 'laptops' }));
  const areLevel = neededLaptops(link).every(
    ({ id }) => link.statuses.stateOf(id, counts) === 'up-to-date',
  );
  return areLevel ? [{ words: 'Every laptop is up to date', done: true, cure: 'laptops' }] : [];
}
