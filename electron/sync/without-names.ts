// An evening with nothing left that anybody typed, but for its own name and its cause's. Nothing that decides a total is touched.
import { teamKey, teamNumberOf } from '../contract/guests/team-words.ts';
import { LONGEST_NAME } from '../contract/limits.ts';
import { shortened } from '../contract/shortened.ts';
import { ERASED, type TypedText } from '../core/feature.ts';
import type { Erase, EveningRecord } from '../core/records/record.ts';
import type { EveningFile } from '../evening/evening-file.ts';
import { FEATURES } from '../evening/features.ts';
import { withoutSecrets } from './without-secrets.ts';

type Parent = Readonly<Record<string, unknown>>;
type Rewrite = (text: string, what: string, parent: Parent) => string | null;

const SOMEBODY = 'A guest';
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
/** How a command names one of the plan's prizes. */
const PLANNED_PRIZE = /^(guests|teams|awards)( \d)?$/;

const gatherTypedText = <Key extends keyof TypedText>(key: Key): NonNullable<TypedText[Key]> =>
  Object.assign({}, ...FEATURES.all.map(({ typedText }) => typedText?.[key])) as NonNullable<
    TypedText[Key]
  >;

const STAND_INS = gatherTypedText('standIns');
const KEY_MEANINGS = gatherTypedText('meanings');
const NAME_MEANINGS = gatherTypedText('nameMeanings');

/** What a string is, where its key alone does not say. */
function meaningOf(key: string, { kind, subject, nameIs }: Parent): string {
  if (key === 'value') return String(subject ?? kind);
  if (key === 'of') return kind === 'undo' || kind === 'reverse' ? 'summary' : key;
  if (key === 'from' || key === 'to') return kind === 'rename' ? 'name' : key;
  if (key === 'name') return String(nameIs ?? key);
  return KEY_MEANINGS[key] ?? key;
}

/** Commands are stored as each version sent them, so text is found by its key, wherever that is. */
function rewriteText(value: unknown, rewrite: Rewrite, key = '', parent: Parent = {}): unknown {
  if (typeof value === 'string') {
    const isId =
      value === '' ||
      UUID.test(value) ||
      (key === 'prize' && !parent.kind && PLANNED_PRIZE.test(value));
    return isId ? value : rewrite(value, meaningOf(key, parent), parent);
  }
  if (Array.isArray(value)) return value.map((each) => rewriteText(each, rewrite, key, parent));
  if (typeof value !== 'object' || value === null) return value;
  const { type, kind, field } = value as Parent;
  const inherited = key === 'changes' ? parent.nameIs : undefined;
  const nameIs = NAME_MEANINGS[key] ?? NAME_MEANINGS[String(type ?? kind)] ?? inherited;
  const within = { ...value, nameIs };
  return Object.fromEntries(
    Object.entries(value).map(([inner, each]) => {
      // An edit's value means whatever its field does.
      const meant = kind === 'edit' && inner === 'value' ? String(field) : inner;
      return [inner, rewriteText(each, rewrite, meant, within)];
    }),
  );
}

/** What is to stand for each name that a guest has gone by. */
function guestStandIns(
  file: EveningFile,
  labels: ReadonlyMap<unknown, string>,
): Map<string, string> {
  const owners = new Map<string, Set<string>>();
  // A player who typed a name on a phone is no guest, whatever the name.
  const records = file.records.filter((record) => !('player' in record));
  rewriteText({ ...file, records }, (text, what, { guest, id }) => {
    if (what !== 'name' && what !== 'projectorName') return text;
    const label = labels.get(guest ?? id);
    owners.set(text, new Set([...(owners.get(text) ?? []), ...(label ? [label] : [])]));
    return text;
  });
  return new Map([...owners].map(([name, [one, other]]) => [name, one && !other ? one : SOMEBODY]));
}

/** A team that is only a number names nobody. */
function teamStandIns({ guests }: EveningFile): (team: string) => string {
  const members = Map.groupBy(guests, ({ team }) => teamKey(team));
  return (team) => {
    const [first] = members.get(teamKey(team)) ?? [];
    if (teamNumberOf(team)) return team;
    return first ? `Team of guest ${first.number}` : 'A team';
  };
}

/** Gives a function that replaces these words wherever a longer text has them. */
function wordReplacer(known: ReadonlyMap<string, string>): (text: string) => string {
  const names = [...known.keys()]
    .filter((name) => /\p{L}/u.test(name))
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  if (names.length === 0) return (text) => text;
  const anyName = new RegExp(`(?<![\\p{L}\\p{N}])(?:${names.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
  return (text) => text.replace(anyName, (name) => known.get(name) ?? SOMEBODY);
}

/** Each record says in its own declaration what goes. Its command's summary is found by its keys, as any other. */
function recordWithoutNames(record: EveningRecord, rewrite: Rewrite): EveningRecord[] {
  if (record.kind === 'edit' && FEATURES.fields[record.field]?.isErasedWhole) return [];
  const erase: Erase = (meaning, value) =>
    rewriteText(value, rewrite, meaning, { ...record }) as typeof value;
  const changes = FEATURES.records[record.kind]?.withoutNames(record, erase);
  return changes ? [{ ...record, ...changes, origin: erase('origin', record.origin) }] : [];
}

export function withoutNames(whole: EveningFile): EveningFile {
  const labels = new Map<unknown, string>(
    whole.guests.map(({ id, number }) => [id, `Guest ${number}`]),
  );
  const [guests, teamStandIn] = [guestStandIns(whole, labels), teamStandIns(whole)];
  const inTitle = wordReplacer(guests);
  const replaced = new Map(guests);

  function standIn(text: string, what: string, { guest, id }: Parent): string | null {
    switch (what) {
      case 'name':
        return labels.get(guest ?? id) ?? guests.get(text) ?? SOMEBODY;
      case 'projectorName':
        return null;

      case 'team':
        return teamStandIn(text);
      case 'title':
        return shortened(inTitle(text), LONGEST_NAME);
      default:
        return what in STAND_INS ? (STAND_INS[what] ?? null) : text;
    }
  }

  const rewrite: Rewrite = (text, what, parent) => {
    const now = standIn(text, what, parent);
    if (now !== text && !replaced.has(text)) replaced.set(text, now ?? ERASED);
    return now;
  };
  // Nothing refers to the Wi-Fi or to those who gave prizes, so they need no stand-in.
  const { records, ...rest } = withoutSecrets({
    ...whole,
    prizes: { ...whole.prizes, donors: [] },
  });
  const file = {
    ...(rewriteText(rest, rewrite) as object),
    records: records.flatMap((record) => recordWithoutNames(record, rewrite)),
  };
  // Older versions stored the history as sentences.
  const inSentence = wordReplacer(replaced);
  return rewriteText(file, (text, what) =>
    what === 'summary'
      ? inSentence(text.replace(/(chips were adjusted by \S+: ).*/, `$1${ERASED}`))
      : text,
  ) as EveningFile;
}
