import { describe, expect, test } from 'vitest';
import { guestsOf, read, replying, workbook } from '../../support/guest-lists.ts';

const PEOPLE = {
  A: 'Ada Okafor',
  B: 'Ben Ng',
  C: 'Cy Dale',
  D: 'Di Fox',
  E: 'Ed van Loon',
  F: 'Flo O’Hara',
  G: 'Gus Weiß',
  H: 'Hana Sato',
};

/** "$A" stands for Ada, and "/" for the end of a line. */
const typed = (text) =>
  text.replace(/\$([A-H])/g, (_, key) => PEOPLE[key]).replace(/ ?\/(?! party) ?/g, '\n');
/** "Oak=AB|Ash=C" is Ada and Ben at Oak, and Cy at Ash. */
const seated = (plan) =>
  plan.split('|').flatMap((table) => {
    const [keys, team] = table.split('=').reverse();
    return [...keys].map((key) => PEOPLE[key] + (team ? ` @ ${team}` : ''));
  });

const reads = (cases) =>
  test.each(cases)('%j', async (text, guests, ...presses) => {
    const expected = Array.isArray(guests) ? guests.map(typed) : seated(guests);
    expect(await replying(typed(text), presses)).toEqual(expected);
  });

describe('a column for each table', () => {
  reads([
    ['Bord 1;Bord 2/$A;$C/$B;$D', 'Bord 1=AB|Bord 2=CD'],
    ['Table A,Table B/$A,$C/$B,$D', 'Table A=AB|Table B=CD'],
    ['1,2,3/$A,$C,$E/$B,$D,', '1=AB|2=CD|3=E'],
    ['Oak,Ash,Elm/$A,$C,$E/$B,$D,$F', 'Oak=AB|Ash=CD|Elm=EF'],
    ['Oak,Ash/$A,$C/$B,$D', 'Oak=AB|Ash=CD', 'Yes'],
    [
      'Monte Carlo,Las Vegas,Hong Kong/$A,$C,$E/$B,$D,$F',
      'Monte Carlo=AB|Las Vegas=CD|Hong Kong=EF',
      'Yes',
    ],
    ['Top table,Table 1,Table 2/$A,$C,/$B,$D,', 'Top table=AB|Table 1=CD'],
    ['Seat,Table 1,Table 2/1,$A,$C/2,$B,$D/3,,', 'Table 1=AB|Table 2=CD'],
    [',Oak,Ash,Elm/Seat 1,$A,$C,$E/Seat 2,$B,$D,$F', 'Oak=AB|Ash=CD|Elm=EF'],
    [
      'Platz;Tisch 1;Tisch 2;Tisch 3/Platz 1;$A;$C;$E/Platz 2;$B;$D;$F',
      'Tisch 1=AB|Tisch 2=CD|Tisch 3=EF',
    ],
    ['Our wedding,,/,,/Mesa 1,,Mesa 2/$A,,$C/$B,,$D', 'Mesa 1=AB|Mesa 2=CD'],
    ['Table 1,,Table 2,/1,$A,1,$C/2,$B,2,$D/3,,3,', 'Table 1=AB|Table 2=CD'],
    [
      'Table 1,Table 2/$A,$C/$B,$D//Table 3,Table 4/$E,$G/$F,$H',
      'Table 1=AB|Table 3=EF|Table 2=CD|Table 4=GH',
    ],
    ['Oak,Ash,Elm/$A,$C,$E/$B,$D,$F//Yew,Fir,/$G,$H,', 'Oak=AB|Yew=G|Ash=CD|Fir=H|Elm=EF'],
    [
      'Venue: Town Hall/Table 1,Table 2,Table 3/$A,$C,$E//$B,$D,$F/$G,$H,',
      'Table 1=ABG|Table 2=CDH|Table 3=EF',
    ],
    ['Venue:,Town Hall//Table 1,Table 2/$A,$C/$B,$D', 'Table 1=AB|Table 2=CD'],
    ['Our plan/Plass,Oak,Ash,Elm/Plass 1,$A,$C,$E/Plass 2,$B,$D,$F', 'Oak=AB|Ash=CD|Elm=EF', 'Yes'],
    ['Our wedding,12 June/Oak,Ash,Elm/$A,$C,$E/$B,$D,$F', 'Oak=AB|Ash=CD|Elm=EF'],
    [
      'Table 1,Meal,Table 2,Meal,Notes/$A,Fish,$C,Beef,paid/$B,Beef,$D,Fish,',
      'Table 1=AB|Table 2=CD',
    ],
    ['Table 1,,Table 2,/$A,$B,$E,$F/$C,$D,$G,', 'Table 1=ABCD|Table 2=EFG'],
    ['Table 1,,Table 2,/Ada,Okafor,Cy,Dale/Ben,Ng,Di,Fox', 'Table 1=AB|Table 2=CD'],
    [
      'Table 1,Tickets,Table 2,Tickets/$A,2,$C,1/$B,1,,',
      ['$A @ Table 1', '$A +1 @ Table 1', '$B @ Table 1', '$C @ Table 2'],
      'Size of the party',
    ],
    ['Table 1,Table 2/$A,$C/2 seats for Acme,$D/$B,$E', 'Table 1=AB|Table 2=CDE', 'Not guests'],
    ['Table 1 (2),Table 2 (2)/$A,$C/$B,$D/2,2', 'Table 1=AB|Table 2=CD'],
    ['Table 1,Table 2/$A,$C/$B,$D/$E,Spare/Spare,Spare', 'Table 1=ABE|Table 2=CD'],
    [
      'Table 1,Table 2/Ada,Cy/Ben,Di',
      ['Ada @ Table 1', 'Ben @ Table 1', 'Cy @ Table 2', 'Di @ Table 2'],
    ],
    [
      '1号桌,2号桌/王芳,张敏/李伟,刘洋',
      ['王芳 @ 1号桌', '李伟 @ 1号桌', '张敏 @ 2号桌', '刘洋 @ 2号桌'],
    ],
  ]);
});

describe('a row for each table', () => {
  reads([
    ['Tisch 1: $A, $B/Tisch 2: $C, $D und $E', 'Tisch 1=AB|Tisch 2=CDE'],
    ['Seating//Oak: $A; $B; $C/Ash: $D; $E', 'Oak=ABC|Ash=DE'],
    ['High Rollers: $A, $B, $C/Card Sharks: $D, $E', 'High Rollers=ABC|Card Sharks=DE'],
    ['Venue: Town Hall/Table 1: $A, $B/Table 2: $C, $D', 'Table 1=AB|Table 2=CD'],
    ['Table 1 - $A, $B, $C/Table 2 - $D, $E', 'Table 1=ABC|Table 2=DE'],
    ['Bord 1 - $A, $B, $C/Bord 2 - $D, $E, $F', 'Bord 1=ABC|Bord 2=DEF'],
    ['Bord 1 - $A; $B; $C/Bord 2 - $D; $E', 'Bord 1=ABC|Bord 2=DE'],
    ['Table A,$A,$B,$C/Table B,$D,$E,$F/Table C,$G,$H,', 'Table A=ABC|Table B=DEF|Table C=GH'],
    ['Pöytä;Guest 1;Guest 2;Guest 3/T1;$A;$B;$C/T2;$D;$E;$F', 'T1=ABC|T2=DEF'],
    ['Table 1: $A, $B, $C', 'Table 1=ABC'],
    ['Table 1,$A,$B,$C/Table 2,$D,$E,/Table 3,,,', 'Table 1=ABC|Table 2=DE'],
    ['Table,Seat 1,Seat 2,Seat 3/1,$A,$B,$C/2,$D,$E,', '1=ABC|2=DE'],
    ['Table,Guest 1,Guest 2/Oak,$A,$B/Ash,$C,$D', 'Oak=AB|Ash=CD'],
    ['Table,1,2,3/1,$A,$B,$C/2,$D,$E,$F', '1=ABC|2=DEF', 'No', 'Yes'],
    ['Stół;Miejsce 1;Miejsce 2;Miejsce 3/1;$A;$B;$C/2;$D;$E;$F', '1=ABC|2=DEF', 'No', 'Yes'],
    ['Table,Guests/1,"$A, $B, $C"/2,"$D, $E"', '1=ABC|2=DE'],
    ['Table,Guests,Notes/1,"$A, $B, $C",By the door/2,"$D, $E",', '1=ABC|2=DE'],
    [
      'Table 1: Ada, Ben, Cy/Table 2: Di, Ed',
      ['Ada @ Table 1', 'Ben @ Table 1', 'Cy @ Table 1', 'Di @ Table 2', 'Ed @ Table 2'],
    ],
  ]);

  test('a cell of a workbook holds a whole table, however long, one to a line', async () => {
    const names = Array.from(
      { length: 40 },
      (_, at) => `Catherine Henderson-${'abcdefgh'[at % 8]}${'vwxyz'[at % 5]}`,
    );
    const file = await workbook({
      Plan: [
        ['Table', 'Guests'],
        [1, names.join('\n')],
        [2, 'Ben Ng'],
      ],
    });
    expect(await guestsOf(file)).toEqual([...names.map((it) => `${it} @ 1`), 'Ben Ng @ 2']);
  });
});

describe('blocks side by side', () => {
  reads([
    ['Nom;Table;Nom;Table/$A;1;$C;2/$B;1;;', '1=AB|2=C'],
    ['First,Last,,First,Last/Ada,Okafor,,Cy,Dale/Ben,Ng,,Di,Fox', 'ABCD'],
    ['Door list/Table,Name,,Table,Name/1,$A,,2,$C/,$B,,,$D', '1=AB|2=CD'],
    ['Oak,,,Ash,/Name,Meal,,Name,Meal/$A,Fish,,$C,Beef/$B,Beef,,$D,Fish', 'Oak=AB|Ash=CD'],
    ['Name,Table,,Name,Table,Notes/$A,1,,$C,2,vegan/$B,1,,,,', '1=AB|2=C'],

    [
      'Buyer first name,Buyer last name,Attendee first name,Attendee last name/Ada,Okafor,Ada,Okafor/Ada,Okafor,Ben,Ng',
      'AB',
    ],
    ['Name,Name/$A,$C/$B,$D', 'ABCD'],
    ['Navn;Bord;;Navn;Bord/$A;1;;$C;2/$B;1;;$D;2', '1=AB|2=CD', 'A heading', 'Team or table'],
    ['$A,Table 1,,$C,Table 2/$B,Table 1,,$D,Table 2', 'Table 1=AB|Table 2=CD'],
    ['$A,$C,$E/$B,$D,$F', 'ABCDEF', 'No'],
  ]);
});

describe('a heading over each table', () => {
  reads([
    ['Bord 1/$A/$B/Bord 2/$C/$D', 'Bord 1=AB|Bord 2=CD'],
    ['Oak/$A/$B//Ash/$C/$D', 'Oak=AB|Ash=CD'],
    ['Our plan//Oak/$A/$B//Monte Carlo/$C/$D//Ash/$E/$F', 'Oak=AB|Monte Carlo=CD|Ash=EF'],
    ['Oak/$A/$B/Ash/$C/$D', 'Oak=AB|Ash=CD', 'Yes'],
    ['High Rollers/$A/$B//Card Sharks/$C/$D', 'High Rollers=AB|Card Sharks=CD', 'Yes'],
    ['MONTE CARLO/$A/$B/LAS VEGAS/$C/$D', 'MONTE CARLO=AB|LAS VEGAS=CD', 'Yes'],
    ['Bride’s family:/$A/$B/Work friends:/$C/$D', 'Bride’s family=AB|Work friends=CD'],
    ['*Oak*/1. $A/2. $B/*Ash*/1. $C/2. $D', 'Oak=AB|Ash=CD'],
    ['Sales/- $A/- $B/Legal/- $C/- $D', 'Sales=AB|Legal=CD'],
    ['Table 1/$A/$B//Table 2/$C/$D//Kids/$E/$F', 'Table 1=AB|Table 2=CD|Kids=EF'],
    ['Table 1//$A/$B//Table 2//$C/$D', 'Table 1=AB|Table 2=CD'],
    ['Table One/$A/$B/Table Two/$C', 'Table One=AB|Table Two=C'],
    [
      'Name,Meal/Monte Carlo,/$A,Fish/$B,Beef/,/Las Vegas,/$C,Fish/$D,Beef',
      'Monte Carlo=AB|Las Vegas=CD',
    ],
    ['Name,Meal/Table 1,2 guests/$A,/$B,Beef/Table 2,1/$C,Fish', 'Table 1=AB|Table 2=C'],
    ['Table 1/Name,Meal/$A,Fish/$B,Beef//Table 2/Name,Meal/$C,Fish', 'Table 1=AB|Table 2=C'],
    ['Oak/Name,Meal/$A,Fish/$B,Beef//Las Vegas/Name,Meal/$C,Fish', 'Oak=AB|Las Vegas=C'],
    ['Acme Ball/Name,Meal/$A,Fish/$B,Fish//Page 1 of 2/Name,Meal/$C,Fish', 'ABC'],
    ['Name,Notes/Table 1,by the door/$A,/$B,/Table 2,/$C,vegan', 'Table 1=AB|Table 2=C'],
    ['Table,Name/1,/,$A/,$B/2,/,$C/,$D', '1=AB|2=CD'],
    ['Name,Meal/$A,/$B,Fish/$C,Fish/$D,/$E,Beef', 'ABCDE'],
    ['$A/$B//$C/$D//$E/$F', 'ABCDEF'],
    ['Name,Meal/$A,/$B,Fish/$C,/$D,/$E,Beef', 'ABCDE'],
  ]);
});

describe('a title', () => {
  reads([
    ['Acme Holdings/Guest list//$A/$B', 'AB'],
    ['Hospice Ball//$A/$B/$C', 'ABC', 'A heading'],
    ['Rose Brown//$A/$B', ['Rose Brown', '$A', '$B'], 'A guest'],
    ['Hospice Ball//Guests/$A/$B', 'AB'],
    ['$A//Guest/$B', ['$A', 'Guest', '$B']],
  ]);
});

describe('a list that only resembles a plan', () => {
  reads([
    ['Table A,$A/Table A,$B/Table B,$C/Table B,$D', 'Table A=AB|Table B=CD'],
    ['Guest 1,Guest 2,Table/$A,$B,1/$C,$D,2', '1=AB|2=CD', 'Partner or extra guests'],
    ['1 - $A, Sales/2 - $B, Legal', 'Sales=A|Legal=B'],
  ]);
});

describe('two rows of headings', () => {
  reads([
    ['Gast;;Tisch/Vorname;Nachname;/Ada;Okafor;1/Ben;Ng;2', '1=A|2=B'],
    ['Guest,,Partner,,Table/First,Last,First,Last,/Ada,Okafor,Ben,Ng,1', '1=AB'],
    ['Guest details,,Seating,/First name,Surname,Table,Seat/Ada,Okafor,1,1/Ben,Ng,1,2', '1=AB'],
    ['Name,Meal,,Table/,Starter,Main,/$A,Soup,Beef,1/$B,Soup,Fish,2', '1=A|2=B', 'Headings'],
    ['Name,,Table/Ada,Okafor,/Ben,Ng,2', ['$A', '$B @ 2'], 'A guest', 'Last name'],
  ]);
});

describe('rows that are no guests', () => {
  const SOLD = ['$A', '$A +1', '$B', '$C', '$C +1'];
  reads([
    ['Name;Anzahl/$A;2/$B;1/$C;2//Verkaufte Karten;5', SOLD],
    ['Name,Tickets/$A,2/$B,1/$C,2/Sold so far,5', SOLD],
    ['Name,Tickets/$A,2/$B,1/$C,2//Sold so far,5/Still to sell,45', SOLD],
    ['Name,Tickets/$A,2/$B,1/$C,2/Tickets Sold,5', SOLD, 'Not guests'],
    ['Name,Tickets/$A,1/$B,1/$C,2', ['$A', '$B', '$C', '$C +1']],
    [
      'Name,Tickets/$A,2/$B,2//$C,4/$D,1',
      ['$A', '$A +1', '$B', '$B +1', '$C', '$C +1', '$C +2', '$C +3', '$D'],
    ],
    [
      'Name,Table/$A,1/$B,2/John,1/John,2/$C,1/$D,2',
      ['$A @ 1', '$B @ 2', 'John @ 1', 'John @ 2', '$C @ 1', '$D @ 2'],
      'Guests',
    ],
    ['Name,Tickets/$A,2/$B,1/$C,2/TOTALS,5/Capacity,80/Remaining,75', SOLD],
    [
      'Name,Tickets/Table 1,/$A,2/$B,2/Table 1 subtotal,4/Table 2,/$C,1/$D,1',
      [
        '$A @ Table 1',
        '$A +1 @ Table 1',
        '$B @ Table 1',
        '$B +1 @ Table 1',
        '$C @ Table 2',
        '$D @ Table 2',
      ],
    ],
    ['Tisch;Platz;Name/1;1;$A/1;2;frei/1;3;$B/2;1;frei/2;2;$C/2;3;$D', '1=AB|2=CD'],
    ['Table,Seat,Name/1,1,$A/1,2,$B/1,3,Spare/2,1,$C/2,2,Spare/2,3,(empty seat)', '1=AB|2=C'],
    ['¿Quién viene?/1- $A/2- $B/3-', 'AB'],
    ['Name,Paid/$A,£20/$B,£35/$C,£20//Money in,£75', 'ABC'],
    ['Tisch;Name/1;$A/1;$B/1;frei/2;$C/2;$D/2;frei', '1=AB|2=CD'],
    ['$A/$B/Vegetarians below/$C/$D', 'ABCD', 'Not guests'],
    ['$A/$B/Cher/$C/$D', ['$A', '$B', 'Cher', '$C', '$D'], 'Guests'],
    ['Name,Table/$A,1/Empty Seat,1/$B,2/$C,2/Empty Seat,2', '1=A|2=BC', 'Not guests'],
    ['Wer kommt am Freitag?/1. $A/2. $B/3./Bitte bis Montag', 'AB', 'Not guests'],
    [
      'Name,Email/$A,a@example.com/$B,b@example.com/$C,c@example.com/Cher,d@example.com',
      ['$A', '$B', '$C', 'Cher'],
    ],
  ]);

  test('each is listed, and one press puts it back', async () => {
    const text = typed('Name,Table/$A,1/(Granny),1/$B,2');
    const { skipped, remarks } = await read(text);
    expect(skipped).toEqual([{ row: 3, name: '(Granny)', reason: 'Not a guest' }]);
    expect(remarks).toMatchObject([{ fix: 'Leave out', ticked: true }]);
    expect(await guestsOf(text, { fixes: { [remarks[0].key]: false } })).toContain('(Granny) @ 1');
  });
});

describe('a column under an unknown heading', () => {
  reads([
    ['First,Clan/Ada,Okafor/Ben,Ng', 'AB', 'Last name'],
    ['Name,Golfers/$A,2/$B,1', ['$A', '$A +1', '$B'], 'Size of the party'],
    [
      'Name,Golfers/$A,4/$B,4/$C,3/$D,2//Total,13',
      [4, 4, 3, 2].flatMap((size, at) =>
        ['', ' +1', ' +2', ' +3'].slice(0, size).map((more) => `$${'ABCD'[at]}${more}`),
      ),
      'Size of the party',
    ],
    ['Name,Sharing a cab/$A,$C/$B,', 'ACB', 'Partner or extra guests'],
    [
      'Name,Side/$A,Bride/$B,Groom/$C,Bride/$D,Groom',
      'Bride=A|Groom=B|Bride=C|Groom=D',
      'Team or table',
    ],
    ['Name,Firma/$A,Acme/$B,Acme/$C,Globex/$D,Globex', 'Acme=AB|Globex=CD'],
    ['Name,Meal/$A,Sea Bass/$B,Sea Bass/$C,Nut Roast/$D,Nut Roast', 'ABCD'],
  ]);
});

describe('the likely reading is the default, and one press takes it back', () => {
  test.each([
    ...[
      '(plus one)',
      '+1',
      '(+ 1)',
      'plus 1',
      '& guest',
      'and Guest',
      '+ partner',
      '(+ wife)',
      'mit Begleitung',
      'et invitée',
      'et son épouse',
      'x2',
      '(2 tickets)',
    ].map((more) => [`$A ${more}`, ['$A', '$A +1']]),
    ['$A + 2 guests', ['$A', '$A +1', '$A +2']],
    ['$A and 2 guests', ['$A', '$A +1', '$A +2']],
    ['Alan & Jean Carter', ['Alan Carter', 'Jean Carter']],
    ['Mr and Mrs Ng', ['Mr Ng', 'Mrs Ng']],
    ['Ana Ruiz y Luis Peña', ['Ana Ruiz', 'Luis Peña']],
  ])('%s', async (name, guests) => {
    const text = typed(`Name/${name}`);
    expect(await guestsOf(text)).toEqual(guests.map(typed));
    const [{ key, ticked }] = (await read(text)).remarks;
    expect(ticked).toBe(true);
    expect(await guestsOf(text, { fixes: { [key]: false } })).toEqual([typed(name)]);
  });

  reads([
    ['Name,Tickets/Alan & Jean,2/$A & $B,3', ['Alan', 'Jean', '$A', '$B', '$A +2']],
    [
      'Name/García López, Ana María/Ruiz Peña, Juan Luis',
      ['García López, Ana María', 'Ruiz Peña, Juan Luis'],
    ],
    ['Name;Tickets/$A, $B, $C;4', ['$A', '$B', '$C', '$C +1']],
    ['Name,Tickets/Alan & Jean Carter,1', ['Alan & Jean Carter']],
    [
      'Name/José Ortega y Gasset/Marks & Spencer/Sam Lee (2)',
      ['José Ortega y Gasset', 'Marks & Spencer', 'Sam Lee (2)'],
    ],
    ['Table,Name/-,/1,$A/,$B/2,$C/,$D', '1=AB|2=CD'],
    ['Table;Name/1;$A/〃;$B/2;$C/〃;$D', '1=AB|2=CD'],
    ['Table,Name,RSVP/1,$A,No/,$B,Yes/2,$C,Yes/,$D,Yes', '1=B|2=CD'],
  ]);

  test.each([
    ['Table,Name/1,$A/,$B/2,$C/,$D', '1=A|B|2=C|D'],
    ['Name,Company/$A,Acme/$B,Acme/$C,Globex/$D,Globex', 'ABCD'],
    ['Name,Table,,Name,Table/$A,1,,,/$B,2,,,', '1=A|2=B'],
  ])('%j', async (text, plan) => {
    const [{ key, ticked }] = (await read(typed(text))).remarks;
    expect(ticked).toBe(true);
    expect(await guestsOf(typed(text), { fixes: { [key]: false } })).toEqual(seated(plan));
  });
});

describe('cells that the host marks', () => {
  /** "name B2:C3", as a spreadsheet would write it. */
  const mark = (words) => {
    const [, role, left, top, right = left, bottom = top] = /(\w+) (\D)(\d+)(?::(\D)(\d+))?/.exec(
      words,
    );
    return {
      role,
      top: +top,
      bottom: +bottom,
      left: left.charCodeAt(0) - 65,
      right: right.charCodeAt(0) - 65,
    };
  };

  test.each([
    ['Oak,Ash/$A,$C/$B,$D', ['team A1:B1', 'name A2:B3'], 'Oak=A|Ash=C|Oak=B|Ash=D'],
    ['$A,$B,Oak/$C,$D,Ash', ['name A1:B2', 'team C1:C2'], 'Oak=AB|Ash=CD'],
    ['$A,1,$C,2/$B,1,$D,2', ['name A1:D2', 'team B1:B2', 'team D1:D2'], '1=A|2=C|1=B|2=D'],
    ['Oak,/,$A/,$B/Ash,/,$C', ['team A1', 'team A4', 'name B1:B5'], 'Oak=AB|Ash=C'],
    ['$A/$B/$C', ['name A1:A3', 'unused A2'], 'AC'],
    ['x,Okafor,Ada/x,Ng,Ben', ['name C1:C2', 'last B1:B2'], 'AB'],
    ['Oak;$A, $B, $D/Ash;$C', ['team A1:A2', 'name B1:B2'], 'Oak=ABD|Ash=C'],
    ['2,$A/1,$B', ['party A1:A2', 'name B1:B2'], ['$A', '$A +1', '$B']],
    ['$A', [], []],
  ])('%j: %j', async (text, marks, plan) => {
    const expected = Array.isArray(plan) ? plan.map(typed) : seated(plan);
    expect(await guestsOf(typed(text), { marks: marks.map(mark) })).toEqual(expected);
  });

  test('the sheet is sent as it stands, and only while it is being marked', async () => {
    const text = 'Oak,Ash\n\nAda Okafor,Ben Ng';
    expect((await read(text)).sheetRows).toEqual([]);
    expect((await read(text, { marks: [] })).sheetRows).toEqual([
      { number: 1, cells: ['Oak', 'Ash'] },
      { number: 3, cells: ['Ada Okafor', 'Ben Ng'] },
    ]);
  });
});

test('a note for the door is kept only from columns that the host picks', async () => {
  const text = typed('Name,Access,VIP/$A,Step-free please,Yes/$B,,No');
  const notes = async (roles) => (await read(text, { roles })).guests.map((it) => it.doorNote);
  expect(await notes({})).toEqual([undefined, undefined]);
  expect(await notes({ 1: 'doorNote', 2: 'doorNote' })).toEqual(['Step-free please; VIP', null]);
});
