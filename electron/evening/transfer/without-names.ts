// An evening with numbers in place of its guests' names. Nothing that decides a total is touched.
import { LONGEST_NAME } from '../../contract/limits.ts';
import { shortened } from '../../contract/shortened.ts';
import { teamKey } from '../chips/standings.ts';
import { wordsOf } from '../guests/names.ts';
import type { EveningFile } from './evening-file.ts';

type Parent = Readonly<Record<string, unknown>>;
type Rewrite = (text: string, what: string, parent: Parent) => string | null;

const SOMEBODY = 'A guest';
const ERASED = 'erased';
/** The last three are the plan's prizes. */
const HOSTS_TEXT = ['breakMessage', 'prize', 'winners', 'donor', 'guests', 'teams', 'awards'];
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** What a string is, where its key alone does not say. */
function meaningOf(key: string, { kind, subject, type }: Parent): string {
  if (key === 'value') return String(subject ?? kind);
  if (key === 'of') return kind === 'undo' || kind === 'reverse' ? 'summary' : key;
  if (key === 'from' || key === 'to') return kind === 'rename' ? 'name' : key;
  if (key === 'name' && (type === 'add-prize' || kind === 'prize')) return 'prize';
  return { listedAs: 'name', wallName: 'projectorName' }[key] ?? key;
}

/** Commands are stored as each version sent them, so text is found by its key, wherever that is. */
function rewritten(value: unknown, rewrite: Rewrite, key = '', parent: Parent = {}): unknown {
  if (typeof value === 'string') return rewrite(value, meaningOf(key, parent), parent);
  if (Array.isArray(value)) return value.map((each) => rewritten(each, rewrite, key, parent));
  if (typeof value !== 'object' || value === null) return value;
  const within = {
    ...value,
    ...((key === 'rafflePrizes' || key === 'prize') && { kind: 'prize' }),
  };
  return Object.fromEntries(
    Object.entries(value).map(([inner, each]) => [inner, rewritten(each, rewrite, inner, within)]),
  );
}

/** What is to stand for each name that a guest has gone by, and for each team named after one. */
function standIns(file: EveningFile, labels: ReadonlyMap<unknown, string>): Map<string, string> {
  const [owners, teams] = [new Map<string, Set<string>>(), new Set<string>()];
  rewritten(file, (text, what, { guest, id }) => {
    if (what === 'team') teams.add(text);
    if (!text || (what !== 'name' && what !== 'projectorName')) return text;
    const label = labels.get(guest ?? id);
    owners.set(text, new Set([...(owners.get(text) ?? []), ...(label ? [label] : [])]));
    return text;
  });

  const words = new Set([...owners.keys()].flatMap((name) => wordsOf(name).split(' ')));
  const isNamed = (word: string): boolean =>
    /\p{L}/u.test(word) &&
    !/^(guest|of|team|table)$/.test(word) &&
    (words.has(word) || words.has(word.replace(/e?s$/, '')));
  const members = Map.groupBy(file.guests, ({ team }) => teamKey(team));
  return new Map([
    ...[...teams]
      .filter((team) => wordsOf(team).split(' ').some(isNamed))
      .map((team): [string, string] => {
        const [first] = members.get(teamKey(team)) ?? [];
        return [team, first ? `Team of guest ${first.number}` : 'A team'];
      }),
    ...[...owners]
      .filter(([name]) => !teams.has(name))
      .map(([name, [one, other]]): [string, string] => [name, one && !other ? one : SOMEBODY]),
  ]);
}

/** Older versions stored the history as sentences. */
function inSentences(known: ReadonlyMap<string, string>): (text: string) => string {
  const names = [...known.keys()]
    .filter((name) => /\p{L}/u.test(name))
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  if (names.length === 0) return (text) => text;
  const anyName = new RegExp(`(?<![\\p{L}\\p{N}])(?:${names.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
  return (text) =>
    UUID.test(text) ? text : text.replace(anyName, (name) => known.get(name) ?? SOMEBODY);
}

export function withoutNames(file: EveningFile): EveningFile {
  const labels = new Map(file.guests.map(({ id, number }) => [id, `Guest ${number}`]));
  const known = standIns(file, labels);
  const inText = inSentences(known);
  return rewritten(file, (text, what, { guest, id }) => {
    switch (what) {
      case 'name':
        return labels.get((guest ?? id) as string) ?? known.get(text) ?? SOMEBODY;
      case 'projectorName':
        return text && null;
      case 'team':
        return known.get(text) ?? text;
      case 'reason':
      case 'note':
        return text && ERASED;
      case 'summary':
        return inText(text.replace(/(chips were adjusted by \S+: ).*/, `$1${ERASED}`));
      default:
        if (!HOSTS_TEXT.includes(what)) return text;
        return shortened(inText(text), Math.max(LONGEST_NAME, [...text].length));
    }
  }) as EveningFile;
}
