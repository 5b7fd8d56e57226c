import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { guestsOf, read, replying } from '../../support/guest-lists.ts';

const [ADA, BEN, CY, DI] = ['Ada Okafor', 'Ben Ng', 'Cy Dale', 'Di Fox'];
const ALL = [ADA, BEN, CY, DI];

/** The four guests, beside a column of these cells. */
const beside = (heading, cells) =>
  [`Name;${heading}`, ...cells.split('|').map((cell, at) => `${ALL[at]};${cell}`)].join('\n');

describe('an ordinary English column drops nobody, and needs no question', () => {
  test.each([
    ...[
      'VIP status',
      'Paid?',
      'Gluten-free',
      'Checked in',
      'Are you coming by car?',
      'Can you drive?',
      'Will you attend the workshop?',
      'Will you be drinking alcohol?',
      'RSVP reminder',
      'Plus one allowed',
    ].map((heading) => [heading, 'Yes|No|No|Yes']),
    ['Payment status', 'Paid|Unpaid|Paid|Due'],
    ['Membership status', 'Active|Expired|Active|Lapsed'],
    ['Parking status', 'Cancelled|Booked|Booked|No'],
    ['Notes', 'Cancelled last year||Sorry about parking|'],
    ['Hometown', 'York|Hull|Bath|Ely'],
    ['Allergens', 'Nuts|||Nuts'],
    ['Age', '2|1|3|9'],
    ['Line manager', 'Jo March|Al Reed|Ed Poe|Vi Bell'],
  ])('%s', async (heading, cells) => expect(await guestsOf(beside(heading, cells))).toEqual(ALL));
});

describe('who is coming', () => {
  test.each([
    ['Obecność', 'Tak|Nie|Tak|Nie'],
    ['出欠', '出席|欠席|出席|欠席'],
    ['Status', 'Potwierdzony|Anulowany|Potwierdzony|Anulowany'],
    ['Are you free on the 12th?', 'Yes|No|Yes|No'],
    ['Will you be at the company party?', 'Yes|No|Yes|No'],
    ['Can’t come', 'No|Yes|No|Yes'],
    ['Kommt nicht', 'Nein|Ja|Nein|Ja'],
    ['Decision', 'Attending|Declined|Attending|Declined'],
    ['Attending', 'x||x|'],
    ['Going', '👍|👎|👍|👎'],
    ['RSVP', 'Count me in|Away that week|Count me in|Gutted to miss it'],
    ['RSVP', 'Sorry for the late reply, yes please|No|Yes|No'],
    ['RSVP', 'Yes|Yes but I have had to cancel|Yes|Maybe next year'],
  ])('%s: %s is asked about, and the ticks are obeyed', async (heading, cells) => {
    const [text, [, ben, , di]] = [beside(heading, cells), cells.split('|')];
    expect((await read(text)).question?.ticks).toBe(1);
    expect(await replying(text, ['Who is coming'], { away: { 1: [ben, di] } })).toEqual([ADA, CY]);
    expect(await replying(text, ['Not needed'])).toEqual(ALL);
  });

  test('each answer has its count, and one that is not understood starts ticked', async () => {
    expect((await read(beside('RSVP', 'Love to|No|Love to|Away'))).columns[1].answers).toEqual([
      { value: 'Love to', count: 2, coming: true },
      { value: 'No', count: 1, coming: false },
      { value: 'Away', count: 1, coming: true },
    ]);
  });

  test.each([
    [beside('Ceremony RSVP;Reception RSVP', 'No;Yes|Yes;No|Yes;Yes'), /“Ceremony RSVP”/],
    [beside('Status;Kommer', 'Paid;Ja|Paid;Nej|Paid;Ja|Paid;Ja'), /“Kommer”/],
    [beside('Ticket type;Refund status', 'Adult;None|Adult;Full'), /“Refund status”/],
    [`${ADA};Tak\n${BEN};Nie\n${CY};Tak\n${DI};Nie`, /“Column B”/],
  ])('%j', async (text, words) => expect(await guestsOf(text)).toMatch(words));
});

describe('a column that may be names, a count or a team', () => {
  const PARTY = [ADA, `${ADA} +1`, BEN];
  const TEAMS = [`${ADA} @ 14`, `${BEN} @ 14`, `${CY} @ 17`, `${DI} @ 17`];
  const [HEADING, LAST, SIZE] = ['A heading', 'Last name', 'Size of the party'];
  const [EXTRA, TEAM, NAME] = ['Partner or extra guests', 'Team or table', 'The guest’s name'];

  test.each([
    [beside('Liczba osób', '2|1'), [SIZE], PARTY],
    [beside('人数', '2名|1名'), [SIZE], PARTY],
    [beside('Osoby', '1|2|3'), ['Not needed'], [ADA, BEN, CY]],
    [beside('Antal', '2'), [SIZE], [ADA, `${ADA} +1`]],
    [beside('Guests', '1|0'), [EXTRA], PARTY],
    [beside('Adults;Children', '1;1|2;0'), [SIZE, SIZE], [...PARTY, `${BEN} +1`]],
    [beside('Stół', '14|14|17|17'), [TEAM], TEAMS],
    [beside('Osoba towarzysząca', `${CY}|`), [EXTRA], [ADA, CY, BEN]],
    [`Your name,Guest name\n${ADA},${CY}\n${BEN},`, [EXTRA], [ADA, CY, BEN]],
    [`Attendee name,Guest name\n${ADA},${CY}\n${BEN},`, [EXTRA], [ADA, CY, BEN]],
    [beside('Reports to', `${CY}|${DI}`), ['Not needed'], [ADA, BEN]],
    [beside('Years of service', '2|1'), ['Not needed'], [ADA, BEN]],
    [`${ADA}\t${CY}\n${BEN}\t${DI}`, ['Not needed'], [ADA, BEN]],
    [beside('Deltagare', `${ADA}`) + `\n${ADA};${BEN}`, [NAME], [ADA, BEN]],
    ['Name;Efternavn\nIda;Holm\nBo;Holm', [LAST], ['Ida Holm', 'Bo Holm']],
    ['Name;Nazwisko\nanna;kruk\nmarek;wrona', [LAST], ['anna kruk', 'marek wrona']],
    ['Nome;Sobrenome\nAna Clara;Souza Lima', [LAST], ['Ana Clara Souza Lima']],
    ['Nombre;Apellido 1;Apellido 2\nAna;Ruiz;Peña', [LAST, LAST], ['Ana Ruiz Peña']],
    ['Etunimi;Sukunimi\nJari;Aho', [HEADING, 'Etunimi: Jari', LAST], ['Jari Aho']],
    ['Namn;Lag\nÅsa Lind;Röd\nPer Ek;Blå', [HEADING, TEAM], ['Åsa Lind @ Röd', 'Per Ek @ Blå']],
    [`Vieraat\n${ADA}\n${BEN}`, [HEADING], [ADA, BEN]],
    [`Cher\n${ADA}\n${BEN}`, ['A guest'], ['Cher', ADA, BEN]],
    ['参加者\n王芳\n李伟', [HEADING, '参加者: 王芳'], ['王芳', '李伟']],
  ])('%j: %j', async (text, presses, guests) => {
    expect(await replying(text, presses)).toEqual(guests);
  });

  test('the question shows the host’s own cells', async () => {
    expect((await read('Nome;Sobrenome\nRui;Sá\nInês;Lima')).question).toMatchObject({
      words: 'Is “Sobrenome” part of the name?',
      cells: ['Sá', 'Lima'],
    });
  });
});

test.each([
  ['Order,Amount\n1,20\n2,30', /No column/],
  ['a@example.com\nb@example.com', /No column/],
  ['Company,Email\nAcme Widgets,a@example.com', /Which column/],
  ['Email,Dietary needs\na@example.com,Gluten free', /Which column/],
  ['Name,Team', /no guests/],
])('%j gives no guests unasked', async (text, words) => {
  expect(await read(text)).toMatchObject({
    question: { words: expect.stringMatching(words) },
    guests: [],
  });
});

test('the host’s choice of columns is obeyed', async () => {
  const text = 'Name,Checked in,Friend\nAda,No,Cy\nBen,Yes,Di';
  expect(await guestsOf(text, { roles: { 0: 'team', 2: 'name' } })).toEqual([
    'Cy @ Ada',
    'Di @ Ben',
  ]);
  expect(await guestsOf(text, { roles: { 1: 'answer', 2: 'unused' } })).toEqual(['Ben']);
  const roles = { 0: 'name', 1: 'unused', 2: 'unused' };
  expect(await guestsOf(text, { headed: false, roles })).toEqual(['Name', 'Ada', 'Ben']);
  expect(await guestsOf(text, { roles: { 0: 'unused' } })).toMatch(/Which column/);
});

describe('letters', () => {
  const saved = (names, encoding) => iconv.encode(['Name', ...names].join('\r\n'), encoding);

  test.each([
    ['utf-8', 'Søren Kjær|Heather Anderson|Nathan Thornton'],
    ['windows-1252', 'Seán O’Neill|Renée Müller|Guðrún Þórsdóttir'],
    ['windows-1251', 'Олена Шевченко|Андрій Коваль|Ірина Бойко'],
    ['windows-1256', 'أحمد علي|فاطمة حسن|محمد إبراهيم'],
  ])('%s is read unasked', async (encoding, names) => {
    expect(await guestsOf(saved(names.split('|'), encoding))).toEqual(names.split('|'));
  });

  test.each(['utf-8', 'windows-1252'])(
    'so is a late accent in a long list in %s',
    async (encoding) => {
      const { guests, encodings } = await read(
        saved([...Array(9000).fill('Catherine Henderson-Atherton'), 'Zoë O’Hara'], encoding),
      );
      expect(guests.at(-1).name).toBe('Zoë O’Hara');
      expect(encodings).toContainEqual(expect.objectContaining({ encoding, sample: 'Zoë O’Hara' }));
    },
  );

  test.each([
    ['macintosh', 'Jürgen Weiß'],
    ['cp850', 'Käthe Müller'],
    ['utf-16le', 'Zoë Marsh'],
    ['utf-16be', 'Zoë Marsh'],
  ])('%s with no mark is asked about', async (encoding, name) => {
    expect(await replying(saved([name], encoding), [name])).toEqual([name]);
  });

  test('letters that only look right can be overruled', async () => {
    const [name, encoding] = ['Szűcs Győző', 'windows-1250'];
    const { encodings } = await read(saved([name], encoding));
    expect(encodings).toContainEqual({ encoding, words: 'Central European', sample: name });
    expect(await guestsOf(saved([name], encoding), { encoding })).toEqual([name]);
  });
});
