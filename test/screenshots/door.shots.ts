import iconv from 'iconv-lite';
import { test, upload } from '../support/fixtures.ts';
import { atTheDoor, guestList } from '../support/party.ts';
import { shootWhen } from './shoot.ts';

test('the door', async ({ app }) => {
  const { dealer } = await app
    .prepare((casino) => {
      const guests = atTheDoor(casino, 113)
        .standings.slice(20, 62)
        .map(({ id }) => id);
      casino.send('check-in', { guests });
    })
    .launch();
  await app.tab('Door');
  await shootWhen(app, 'Not here yet', 'door');
  await dealer.keyboard.type('gud\n');
  await shootWhen(app, 'Checked in', 'door-arrival');
  await dealer.keyboard.type('1\n');
  await dealer.keyboard.type('pri');
  await shootWhen(app, 'or press Enter again', 'door-party');
  await dealer.getByLabel('Find a guest').fill('mia chen');
  await dealer.keyboard.press('Enter');
  await shootWhen(app, 'Which one?', 'door-namesakes');
  await app.tab('Cashier');
  await dealer.keyboard.type('mia\n');
  await shootWhen(app, 'Which one?', 'cashier-namesakes');
  await app.tab('Guests');
  await app.button('Remove').click();
  await dealer.getByRole('checkbox').nth(1).click();
  await shootWhen(app, 'Remove 1 guest', 'guests-remove');
});

test('importing', async ({ app }) => {
  const { dealer } = await app.prepare((casino) => atTheDoor(casino, 20)).launch();
  const choose = (text) =>
    dealer.getByLabel('Choose a file').setInputFiles(upload('list.csv', text));
  await app.tab('Guests');
  await app.button('Import a list').click();
  await shootWhen(app, 'Take back', 'import');
  const rows = [
    'Nome;Sobrenome;Vem?',
    'João;Conceição;Com certeza',
    'Inês;Araújo;Com certeza',
    'Rui;Simões;Infelizmente não',
    'Ana;Brandão;Com certeza',
    'Luís;Sá;Infelizmente não',
    'Eva;Luz;Talvez',
  ];
  await choose(iconv.encode(rows.join('\n'), 'windows-1252'));
  await shootWhen(app, 'part of the name', 'import-question');
  await app.button('Last name').click();
  await dealer.getByRole('checkbox', { name: 'Infelizmente' }).click();
  await shootWhen(app, '2 not coming', 'import-answers');
  await app.button('The ticked ones').click();
  await app.button('Columns').click();
  await shootWhen(app, 'First row', 'import-columns');
  await app.button('The letters look wrong').click();
  await shootWhen(app, 'spelt right', 'import-letters');
  await app.button('Another list').click();
  const revised = guestList(18).map(({ name, team }, at) => `${name},${at % 4 ? team : 'Table 3'}`);
  await choose(
    ['Name,Table', ...revised, 'Jon Smith,7', 'Alan & Jean Carter,3', 'Guest of Raj Patel,3'].join(
      '\n',
    ),
  );
  await app.pick('Move');
  await shootWhen(app, 'Needs a look', 'import-revision');
});

test('lists that are laid out by hand', async ({ app }) => {
  const { dealer, dialog } = await app.prepare((casino) => casino.open()).launch();
  const choose = (file) => dealer.getByLabel('Choose a file').setInputFiles(file);
  await app.tab('Guests');
  await app.button('Import a list').click();
  const plan = [
    'Top table,Table 2,Table 3,Table 4',
    'Zoë Brannock,Kofi Lindsell (plus one),Maren Tulloch,Ivo Petrakis',
    'Piers Brannock,Yasmin Thorley,Hugh & Ingrid Satterly,Noor Halliwell',
    'Sunniva Rake,Declan Ashby,Greer Maddock,Tobias Nwosu',
    'Orla Pendrick,Spare,Jun Takemura,Spare',
  ];
  await choose(upload('plan.csv', plan.join('\n')));
  await shootWhen(app, 'Add 16 guests', 'import-plan');
  await app.button('Mark the sheet').click();
  await app.button('The whole sheet').click();
  await app.pick('Teams');
  await app.button('Row 1').click();
  await shootWhen(app, 'Are these guests', 'import-marks-question');
  await app.button('Not guests').click();
  await shootWhen(app, 'Skipped: 2', 'import-marks');
  await app.button('Another list').click();
  await choose(
    upload(
      'list.csv',
      'Name,Partner,Table,Access\nAda Okafor,Ben Ng,4,"Wheelchair user: use the side door"',
    ),
  );
  await app.button('Columns').click();
  await dialog.getByLabel('Access').selectOption('Note for the door');
  await shootWhen(app, /Table 4 · Wheelchair/, 'import-note');
  await app.button('Add 2 guests').click();
  await app.button('Edit').first().click();
  await shootWhen(app, 'Note for the door', 'guest-edit-note');
  await dealer.keyboard.press('Escape');
  await app.tab('Door');
  await dealer.getByLabel('Find a guest').fill('ada');
  await dealer.keyboard.press('Enter');
  await shootWhen(app, 'side door', 'door-note');
});
