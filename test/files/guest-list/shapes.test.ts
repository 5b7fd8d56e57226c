import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { totalsCsv } from '../../../electron/files/totals-csv.ts';
import { guestsOf, read, withPartChanged, workbook } from '../../support/guest-lists.ts';

const fixture = (name) => readFileSync(`test/fixtures/guests/${name}`);
const SAMPLES = String(fixture('expected.jsonl')).trim().split('\n').map(JSON.parse);
const BOTH = ['Ada Okafor', 'Ben Ng'];
const IN_TEAMS = ['Ada Okafor @ Sales', 'Ben Ng @ Legal'];

const reads = (cases) =>
  test.each(cases)('%j', async (text, guests) => expect(await guestsOf(text)).toEqual(guests));

/** What the host says, where a sample is asked about. */
const REPLIES = {
  'surname-lost.csv': { roles: { 1: 'last' } },
  'party-size-ignored.csv': { roles: { 2: 'party' } },
  'heading-becomes-guest.csv': { headed: true },
  'other-language-rsvp.csv': { roles: { 2: 'answer' } },
  'layout-given-family.csv': { roles: { 1: 'last' } },
  'layout-party-size-words.csv': { roles: { 1: 'party' } },
  'polite-no-ignored.csv': {
    roles: { 1: 'answer' },
    away: { 1: ["So sorry, I'll have to miss it", "Thank you, but I can't this year"] },
  },
};

test.each(SAMPLES)('reads the sample $file', async ({ file, expect: guests, mayAsk, encoding }) => {
  const first = await read(fixture(file), { encoding });
  const last = first.question && mayAsk ? await read(fixture(file), REPLIES[file]) : first;
  expect(last).toMatchObject({ question: null, guests });
});

describe('names alone', () => {
  reads([
    ...[
      'Name\nAda Okafor\nBen Ng',
      'Guests\nAda Okafor\nBen Ng',
      'Attendees\n\nName\nAda Okafor\nBen Ng',
      'Acme Holdings\nNAMES:\nAda Okafor\nBen Ng\nTotal: 2',
      'Winter Party 2026\n\nAda Okafor\nBen Ng',
      '• Ada Okafor\n- Ben Ng',
      '1. Ada Okafor\n2) Ben Ng',
      '1.\tAda Okafor\n2.\tBen Ng',
      'Ada Okafor,\nBen Ng',
      'Ada Okafor,\nBen Ng,\n',
      'Ada Okafor, Ben Ng',
      'Ada Okafor <a@example.com>\nBen Ng (b@example.com)\nc@example.com',
      'To: Ada Okafor <a@example.com>; "Ben Ng" <b@example.com>',
      '```\nAda Okafor\nBen Ng\n```',
    ].map((text) => [text, BOTH]),
    ['Okafor, Ada\nNg, Ben\nvan der Berg, Jan', ['Okafor, Ada', 'Ng, Ben', 'van der Berg, Jan']],
    ['Name\nOkafor, Ada\n"Ng, Ben"', ['Okafor, Ada', 'Ng, Ben']],
    ['"Okafor, Ada" <a@example.com>, Ben Ng <b@example.com>', ['Okafor, Ada', 'Ben Ng']],
    ['Ada Okafor\nSam Lee, Jr.', ['Ada Okafor', 'Sam Lee, Jr.']],
    ['"Ace" Okafor\nBen Ng\n"Cy Dale', ['"Ace" Okafor', 'Ben Ng', '"Cy Dale']],
    ['Ada\nGuest\nBen\nAda', ['Ada', 'Guest', 'Ben', 'Ada']],
    ['Christopher Guest\nAda Okafor', ['Christopher Guest', 'Ada Okafor']],
    ['Ada\nChristian\nNomi Last', ['Ada', 'Christian', 'Nomi Last']],
    ['Guest 1\nGuest 2', ['Guest 1', 'Guest 2']],
    ['Anna List\nBen Ng', ['Anna List', 'Ben Ng']],
    ['Jo Price\nBen Ng', ['Jo Price', 'Ben Ng']],
    ['Di\nEl\nAl', ['Di', 'El', 'Al']],
    ['No Min-woo', ['No Min-woo']],
    ['王芳', ['王芳']],
    ['Ada, Ben, Cy', ['Ada', 'Ben', 'Cy']],
    ['Name\n007\n50 Cent\n-Lucky\n@ada', ['007', '50 Cent', '-Lucky', '@ada']],
  ]);
});

describe('a paste with no headings', () => {
  reads([
    ['Ada Okafor\tSales\nBen Ng\tLegal', IN_TEAMS],
    ['Sales\tAda Okafor\nLegal\tBen Ng', IN_TEAMS],
    ['Ada Okafor, Sales\nBen Ng, Legal', IN_TEAMS],
    ['Ada\tOkafor\tSales\nBen\tNg\tLegal', IN_TEAMS],
    ['Ada Okafor\tTable 1\nBen Ng\tTable 2', ['Ada Okafor @ Table 1', 'Ben Ng @ Table 2']],
    ['Ada,Okafor\nBen,Ng', BOTH],
    ['Ada Okafor\tGuest\nBen Ng', ['Ada Okafor @ Guest', 'Ben Ng']],
    ['Ada Okafor\tHuman Resources', ['Ada Okafor @ Human Resources']],
    [
      'Ada Okafor,Attending,Office\nBen Ng,Attending,Legal',
      ['Ada Okafor @ Office', 'Ben Ng @ Legal'],
    ],
    ['Mr\tBen\tNg\nMs\tAda\tOkafor', ['Ben Ng', 'Ada Okafor']],
    ['1\ta@example.com\tAda Okafor\t4\n2\tb@example.com\tBen Ng\t7', BOTH],
    ['Ada Okafor;Attending\nCy Dale;Declined\nBen Ng;Attending', BOTH],
    [
      'Ada,Sales\nBen,Legal\nCy,Legal\nDi,Legal\nEd,Legal',
      ['Ada @ Sales', 'Ben @ Legal', 'Cy @ Legal', 'Di @ Legal', 'Ed @ Legal'],
    ],
    ['Ada\tSales\nBen\tLegal', ['Ada @ Sales', 'Ben @ Legal']],
    ['Ada Okafor\tSales\nBen Ng\nCy Dale', ['Ada Okafor @ Sales', 'Ben Ng', 'Cy Dale']],
  ]);
});

describe('headings', () => {
  test.each([
    'First name,Last name,Team name',
    'first_name,last_name,dept.',
    'FIRSTNAME,LASTNAME,TABLE NO',
    'fname,lname,Group',
    'Name (First),Name (Last),Which team are you in?',
    'Forename(s),Surname,Table #',
    'Christian name,Family name,Division',
    'Name,Surname,Table name',
    'Guest name,Surname,Table',
    'Guest first name,Last name,Table',
    'Legal First Name,Legal Last Name,Home Department',
    'Vorname,Name,Abteilung',
    'Vorname,Nachname,Tischnummer',
    'Prénom,Nom,Équipe',
    'Prénom,Nom de famille,Service',
    'Nombre,Apellidos,Mesa',
    'Voornaam,Achternaam,Afdeling',
    'Nome,Cognome,Tavolo',
  ])('%s', async (header) => {
    expect(await guestsOf(`${header}\nAda,Okafor,Sales\nBen,Ng,Legal`)).toEqual(IN_TEAMS);
  });

  test.each([
    'Company name',
    'Event name',
    'Ticket name',
    'Username',
    'Attendee type',

    'Manager',
    'Team leader',
    'Emergency contact name',
    'Manager’s name',
    'Partner organisation',
  ])('“%s” is neither the guest nor the team', async (other) => {
    for (const name of ['Name', 'Guest', 'Attendee name', 'Please give your name (for the door)']) {
      expect(await guestsOf(`${other},${name}\nCy Dale,Ada Okafor\nDi Fox,Ben Ng`)).toEqual(BOTH);
    }
  });

  reads([
    ['Voornaam;Tussenvoegsel;Achternaam\nJan;van der;Berg', ['Jan van der Berg']],
    ['Ticket buyer,Name of person attending\nCy Dale,Ada Okafor\nBen Ng,', BOTH],
    ['Guest of,Name (as on your ID)\nCy Dale,Ada Okafor\nDi Fox,Ben Ng', BOTH],
    ['Team member,Team\nAda Okafor,Sales\nBen Ng,Legal', IN_TEAMS],
    ['Name,Table\nAda,4.0\nBen,n/a', ['Ada @ 4', 'Ben']],
    ['Full name,First name\nAda Okafor,Ada\nBen Ng,Ben', BOTH],
    ['Name,First name,Last name\n"Okafor, Ada",Ada,Okafor\n"Ng, Ben",Ben,Ng', BOTH],
    ['Preferred name,First name,Last name\nAddy,Ada,Okafor\n,Ben,Ng', BOTH],
    ['Preferred first name,First name,Last name\nAddy,Ada,Okafor\nBenny,Ben,Ng', BOTH],
    ['Wer?,E-Mail\nAda Okafor,a@example.com\nBen Ng,b@example.com', BOTH],
    ['Name,Department,Team\nAda Okafor,A,Sales\nBen Ng,B,Legal', IN_TEAMS],
    ['Name,Table\nAda Okafor,Table 4\nGuest,Table 4', ['Ada Okafor @ Table 4', 'Guest @ Table 4']],
    ['| Name | Team |\n|---|---|\n| Ada Okafor | Sales |\n| Ben Ng | Legal |', IN_TEAMS],
    ['Event name:,Gala\nGuests:,2\n\nName,Team\nAda Okafor,Sales\nBen Ng,Legal', IN_TEAMS],
    ['Event,Date,Attendees\nGala,1 May,2\n\nName,Team\nAda Okafor,Sales\nBen Ng,Legal', IN_TEAMS],
    ['Event,Date\nGala,1 May\n\nName,Hometown\nAda Okafor,York\nBen Ng,Hull', BOTH],
    ['Name,Team\nAda Okafor,a@example.com\nb@example.com,Sales', ['Ada Okafor']],
  ]);
});

describe('exports', () => {
  reads([
    [
      'Order ID,Buyer first name,Buyer last name,Attendee first name,Attendee last name,Ticket quantity\n' +
        '1,Cy,Dale,Ada,Okafor,1\n2,Ben,Ng,Info Requested,Info Requested,1',
      BOTH,
    ],
    [
      'Event,Order id,First name,Last name,Buyer first name,Buyer last name,Status,Checked in\n' +
        'Gala,A1,Ada,Okafor,Cy,Dale,complete,No\nGala,A1,Ben,Ng,Cy,Dale,complete,No\nGala,A2,Di,Fox,Di,Fox,cancelled,No',
      BOTH,
    ],
    [
      'Id,Start time,Email,Name,Last modified time,Your full name,Will you be attending?\n' +
        '1,1/2/26,anonymous,,,Ada Okafor,Yes\n2,1/2/26,anonymous,,,Cy Dale,"No, sorry"\n3,1/2/26,anonymous,,,Ben Ng,Maybe',
      BOTH,
    ],
    [
      'Name,Order status,Ticket status\nAda Okafor,Paid,Valid\nCy,Refunded,Valid\nDi,Paid,Void\nBen Ng,Paid,Valid',
      BOTH,
    ],
    [
      'Name,Wedding RSVP,Sunday brunch RSVP\nAda Okafor,Attending,Declined\nCy,Declined,\nBen Ng,,',
      BOTH,
    ],
    ['Order,Name,Guest name\n1,Ada Okafor,Ada Okafor\n1,Ada Okafor,Ben Ng', BOTH],
    [
      'Ref,Booking first name,Booking surname,First name,Surname\n1,Cy,Dale,Ada,Okafor\n2,Di,Fox,Ben,Ng',
      BOTH,
    ],
    [
      'Number,Ticket Full Name,Order Name,Void Status\n1,Ada Okafor,Di Fox,\n2,Cy Dale,Di Fox,voided\n3,Ben Ng,Di Fox,',
      BOTH,
    ],
    ['name,approval_status\nAda Okafor,approved\nCy,declined\nBen Ng,approved', BOTH],
    ['Name,Ticket type,Cancelled at\nAda Okafor,Adult,\nCy,Adult,2026-01-02\nBen Ng,Adult,', BOTH],
    [
      'Name\tAttendance\tResponse\nAda Okafor\tMeeting Organizer\tNone\nCy\tRequired Attendee\tDeclined\nBen Ng\tRequired Attendee\tTentative',
      BOTH,
    ],
    [
      'N° commande;Nom;Prénom;Tarif;Statut\n1;Okafor;Ada;Plein;Validé\n2;Dale;Cy;Plein;Remboursé\n3;Ng;Ben;Réduit;Validé',
      BOTH,
    ],
    ['Name,Cancelled?\nAda Okafor,No\nCy,Yes\nBen Ng,', BOTH],
    ['Name,Checked-in status,Payment status\nAda Okafor,No,No\nBen Ng,Yes,Yes', BOTH],
    ['Nom;Présent\nAda Okafor;Oui\nCy;Non\nBen Ng;Oui', BOTH],
    ['Name,Team\nAda Okafor\nBen Ng\nTotal,2 guests\nExported on 1 May', BOTH],
    ['Name,RSVP,Check-in\nAda Okafor,Yes,No\nBen Ng,Yes,No', BOTH],
  ]);

  test('the app’s own totals lose their guard apostrophes, and raffle tickets add nobody', async () => {
    const names = ['=Lucky Seven', '007', 'a;+b', "'t Hooft", 'true', 'Dec 12', '7 PM'];
    const totals = totalsCsv(names.map((name, rank) => ({ name, rank, number: rank, prizes: [] })));
    expect(await guestsOf(totals)).toEqual(names);
    expect(await guestsOf('Name,Final chips,Tickets\nAda,500,5')).toEqual(['Ada']);
    const lastYear = 'Name,Final chips,Attendance\nAda,500,Came\nBen,1000,Did not come';
    expect(await guestsOf(lastYear)).toEqual(['Ada', 'Ben']);
  });
});

describe('lists typed by hand', () => {
  reads([
    [
      'Name,Guests,RSVP\nAda Okafor,0,Yes\nBen Dale,1,Yes\nCy Ng,0,No',
      ['Ada Okafor', 'Ben Dale', 'Ben Dale +1'],
    ],
    [
      'Table 1\nAda Okafor\nBen Dale\n\nTable 2:\nCy Ng',
      ['Ada Okafor @ Table 1', 'Ben Dale @ Table 1', 'Cy Ng @ Table 2'],
    ],
    [
      'Di Fox 07700 900123\nEd Ray - +44 (0)20 7946 0000\nAgent 007',
      ['Di Fox', 'Ed Ray', 'Agent 007'],
    ],
  ]);
});

describe('quantities', () => {
  reads([
    ['Name,Table,Number of guests\nAda,4,2\nBen,5,', ['Ada @ 4', 'Ada +1 @ 4', 'Ben @ 5']],
    ['Name;Tickets\nAda;2,00\nBen;two\nCy;0', ['Ada', 'Ada +1', 'Ben', 'Ben +1']],
    ['Name,Guests\nAda,2\nBen,2', ['Ada', 'Ada +1', 'Ben', 'Ben +1']],
    ['Name,Number of people in your group\nAda,2\nBen,1', ['Ada', 'Ada +1', 'Ben']],
    ['Name,How many are coming with you?\nAda,1\nBen,0', ['Ada', 'Ada +1', 'Ben']],
    ['Nom;Nombre\nAda;2', ['Ada', 'Ada +1']],
    ['Name,Plus one?\nAda,Yes\nBen,No', ['Ada', 'Ada +1', 'Ben']],
    ['Name,Additional guests\nAda,1\nBen,0', ['Ada', 'Ada +1', 'Ben']],
    ['Name,Guest number,Ticket #,Raffle tickets\nAda,3,4,5', ['Ada']],
    ['Order #,Name,Qty\n1,Ada,2\n1,Ben,2\n2,Cy,2', ['Ada', 'Ben', 'Cy', 'Cy +1']],
    ['Order #,Name,Qty,Status\n1,Ada,2,Paid\n1,Ben,2,Refunded', ['Ada']],
    ['Buyer,Attendee,Qty\nAda,Ada,2\nAda,Ben,2', ['Ada', 'Ben']],
    ['Order #,Buyer,Qty\n1,Ada,2\n2,Ada,2', ['Ada', 'Ada +1', 'Ada', 'Ada +1']],
  ]);

  test('a long name makes room for its “+1”', async () => {
    const [, companion] = await guestsOf(`Name,Qty\n${'a'.repeat(60)},2`);
    expect(companion).toBe(`${'a'.repeat(56)}… +1`);
  });
});

describe('partners', () => {
  reads([
    ['Name,Plus one name,Table\nAda Okafor,Ben Ng,4', ['Ada Okafor @ 4', 'Ben Ng @ 4']],
    ['First name,Last name,Partner first name,Partner last name\nAda,Okafor,Ben,Ng', BOTH],
    ['Name,Plus one\nAda Okafor,Yes - Ben Ng', BOTH],
    ['Name,Plus one?,Plus one name\nAda Okafor,Yes,Ben Ng', BOTH],
    ['Name,Additional guests\nAda Okafor,"Ben Ng, Cy Dale"', [...BOTH, 'Cy Dale']],
    ['Name,Partner,Partner main course,Partner age\nAda Okafor,Ben Ng,Sea Bass,41', BOTH],
    ['Name,Partner,Partner attending?\nAda Okafor,Cy Dale,No\nBen Ng,,', BOTH],
    ['Name,Partner\nAda Okafor,Ben Ng\nBen Ng,Ada Okafor', BOTH],
  ]);

  test.each([
    ['Name,Partner\nCy,\nAda,Ben Ng', [undefined, undefined, 1]],
    ['Name,Qty\nAda,3\nBen,1', [undefined, 0, 0, undefined]],
    ['Order #,Name\n1,Ada\n2,Ben\n1,Cy', [undefined, undefined, 0]],
    ['Raj Patel\nBen Ng\nGuest of Raj Patel', [undefined, undefined, 0]],
  ])('%j has the parties %j', async (text, parties) => {
    expect((await read(text)).guests.map(({ party }) => party)).toEqual(parties);
  });
});

describe('what needs a look', () => {
  test.each([
    ['Ada Okafor (2)', /looks like a party/, ['Ada Okafor', 'Ada Okafor +1']],
    ['Name,Qty\nAda,a few\nBen,1', /“a few” beside Ada/, ['Ada', 'Ben']],
    ['Name\nGuest of Raj Patel', /no name yet/, ['Guest of Raj Patel']],
    ['Title,Name\nMr,Sam Lee\nDr,Sam Lee', /keep their titles/, ['Mr Sam Lee', 'Dr Sam Lee']],
    ['Name,City\nSam Lee,York\nSam Lee,Hull', /rows 2, 3/, ['Sam Lee (York)', 'Sam Lee (Hull)']],
    ['Name,Table\nAda,3\nBen,Table 3', /one team/, ['Ada @ Table 3', 'Ben @ Table 3']],
    [
      'Name,Table\nAda,\nBen,1\nCy,\nDi,2',
      /blanks beneath/,
      ['Ada', 'Ben @ 1', 'Cy @ 1', 'Di @ 2'],
    ],
    ['Name,Partner\nAda Okafor,Ben Ng\nBen Ng,', /added once/, [...BOTH, 'Ben Ng']],
  ])('%j', async (text, words, fixed) => {
    const { remarks } = await read(text);
    expect(remarks).toMatchObject([{ words: expect.stringMatching(words) }]);
    expect(await guestsOf(text, { fixes: { [remarks[0].key]: true } })).toEqual(fixed);
  });
});

describe('skipped rows', () => {
  test.each([
    ['REFUNDED', 'Refunded'],
    ['Canceled', 'Cancelled'],
    ['Storniert', 'Cancelled'],
    ['Regretfully declines', 'Declined'],
    ['not_attending', 'Not attending'],
    ['Sorry I can’t make it', 'Not attending'],
    ['Nein', 'Not attending'],
    ['Waitlisted', 'On the waiting list'],
    ...[
      'Yes I can’t wait',
      'No response',
      'Not checked in',
      'Partially refunded',
      'Non-refundable',
      '',
    ].map((status) => [status, undefined]),
  ])('“%s” gives %s', async (status, reason) => {
    const { guests, skipped } = await read(`Name,RSVP\nAda,${status}`);
    expect(skipped[0]?.reason).toBe(reason);
    expect(guests).toHaveLength(reason ? 0 : 1);
  });

  test('each has its number and a reason', async () => {
    const rows = [
      'Cy Dale',
      'Name,Qty',
      'Ada,1',
      '',
      ',1',
      'NAME,QTY',
      `${'a'.repeat(61)},1`,
      'Ben,1.5',
      'Total,4',
    ];
    expect((await read(rows.join('\n'))).skipped.map(({ row, reason }) => [row, reason])).toEqual([
      [1, 'Above the headings'],
      [5, 'No name'],
      [6, 'Repeats the headings'],
      [7, 'The name is longer than 60 characters'],
      [8, 'The quantity is not a whole number'],
      [9, 'A total'],
    ]);
  });
});

describe('workbooks', () => {
  const LIST = [
    [],
    [null, 'Name', 'Table', 'Booked'],
    [null, 'Ada Okafor', 4, new Date(0)],
    [null, 7, 0.1 + 0.2],
  ];
  const COVER = [['Winter Party'], ['Prepared by', 'Cy Dale'], ['Venue', 'Town Hall']];

  test('the list is found behind a cover, with its numbers and dates as text', async () => {
    expect(await read(await workbook({ Cover: COVER, Blank: [], Final: LIST }))).toMatchObject({
      sheets: ['Cover', 'Blank', 'Final'],
      sheet: 2,
      headed: true,
      columns: [
        { heading: 'Column A', sample: '' },
        { heading: 'Name', sample: 'Ada Okafor', role: 'name' },
        { heading: 'Table', sample: '4', role: 'team' },
        { heading: 'Booked', sample: '1970-01-01' },
      ],
      guests: [
        { name: 'Ada Okafor', team: '4' },
        { name: '7', team: '0.3' },
      ],
    });
  });

  test('bare names are found behind a cover too', async () => {
    const names = [['Ada Okafor'], ['Ben Ng']];
    const notes = [['Exported from Acme'], ['Please keep private']];
    expect(await guestsOf(await workbook({ Notes: notes, Sheet2: names }))).toEqual(BOTH);
  });

  const down = (value) => ({ value, rowSpan: 2 });

  test.each([
    [
      'a surname',
      [
        ['Surname', 'First name'],
        [down('Ng'), 'Ada'],
        [null, 'Ben'],
      ],
      ['Ada Ng', 'Ben Ng'],
    ],
    [
      'a party’s size',
      [
        ['Name', 'Party size'],
        ['Ada Okafor', down(2)],
        ['Ben Ng', null],
      ],
      BOTH,
    ],
    [
      'an answer',
      [
        ['Name', 'RSVP'],
        ['Cy', down('No')],
        ['Di', null],
        ['Ada', 'Yes'],
      ],
      ['Ada'],
    ],
    [
      'a heading',
      [
        [{ value: 'Name', columnSpan: 2 }, null, down('Table')],
        ['First', 'Last', null],
        ['Ben', 'Ng', 4],
      ],
      ['Ben Ng @ 4'],
    ],
  ])('%s that is merged holds for all its rows', async (_, rows, guests) => {
    expect(await guestsOf(await workbook({ Sheet1: rows }))).toEqual(guests);
  });

  test('another sheet of names is pointed out', async () => {
    const file = await workbook({ Friday: [['Name'], ['Cy']], Saturday: [['Name'], ['Di']] });
    expect((await read(file)).remarks).toMatchObject([
      { words: 'The sheet “Saturday” has names too, and is not read.' },
    ]);
  });

  test('the host may pick a sheet, and a hidden one is never the guess', async () => {
    const file = await workbook({ Old: [['Name'], ['Cy']], New: [['Name'], ['Di']], Blank: [] });
    const hidden = withPartChanged(file, 'xl/workbook.xml', (xml) =>
      xml.replace('name="Old"', 'name="Old" state="hidden"'),
    );
    expect(await guestsOf(hidden)).toEqual(['Di']);
    expect(await guestsOf(hidden, { sheet: 0 })).toEqual(['Cy']);
    expect(await guestsOf(file, { sheet: 2 })).toMatch(/no guests/);
    await expect(read(file, { sheet: 3 })).rejects.toThrow(/no such sheet/);
  });
});
