import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { workbook } from './fixtures/workbook';
import { readRoster } from './read-roster';

const fixtures = join(__dirname, 'fixtures');
const saved = async (bytes, encoding?) => {
  const { users, problems, warnings } = await readRoster(bytes, { encoding });
  return { users, problems, warnings: warnings.list() };
};
const read = (text) => saved(Buffer.from(text));
const ana = { email: 'ana@corp.example', name: 'Ana Ruiz', groups: ['Finance'] };
const onlyAna = { users: [ana], problems: [], warnings: [] };

describe('a CSV roster', () => {
  it.each(readdirSync(fixtures).filter((name) => name.endsWith('.csv')))(
    'gives the same people saved as %s',
    async (name) => {
      const users = JSON.parse(readFileSync(join(fixtures, 'expected.json'), 'utf8'));
      expect(await read(readFileSync(join(fixtures, name)))).toMatchObject({ users, problems: [] });
    },
  );

  it.each([
    'Vorname;Name;E-Mail-Adresse;Abteilung',
    'Prénom;Nom;Courriel;Service',
    'Nombre;Apellidos;Correo electrónico;Departamento',
    'Nome;Cognome;E-mail;Reparto',
    'Voornaam;Achternaam;E-mailadres;Afdeling',
    'Имя;Фамилия;Электронная почта;Отдел',
    'given_name;family_name;email_address;team',
    'First Name [Required];Last Name [Required];Email Address [Required];Group(s)',
    'firstName;lastName;Office e-mail;Dept.',
  ])('understands the header %s', async (header) => {
    expect(await read(`${header}\nAna;Ruiz;ana@corp.example;Finance`)).toEqual(onlyAna);
  });

  it.each([
    ['Language', 'German', 'de'],
    ['Sprache', 'Englisch', 'en'],
    ['preferredLanguage', 'pt-BR', 'pt'],
    ['Idioma', 'Português (Brasil)', 'pt'],
    ['Bahasa', 'Bahasa Indonesia', 'id'],
    ['Locale', 'de_AT', 'de'],
  ])('reads the column %s with %s', async (heading, written, language) => {
    const { users, warnings } = await read(`Email,${heading}\nana@corp.example,${written}`);
    expect({ users, warnings }).toMatchObject({ users: [{ language }], warnings: [] });
  });

  it('keeps people whose language we lack, and warns once of it', async () => {
    const file = 'Email,Language\na@corp.example,\nb@corp.example,French\nc@corp.example,French';
    const { users, warnings } = await read(file);
    expect(users.map(({ language }) => language)).toEqual([undefined, undefined, undefined]);
    expect(warnings).toMatchObject([{ code: 'unknown_language', line: 3 }]);
  });

  const inLatin1 = (bytes, encoding) => saved(Buffer.from(bytes, 'latin1'), encoding);

  it('keeps every name of a file with one bad byte, and names its line', async () => {
    const file =
      '\xef\xbb\xbfName,Email\nJos\xc3\xa9 Ruiz,j@corp.example\nRen\xe9 Roy,r@corp.example';
    expect(await inLatin1(file)).toMatchObject({
      users: [{ name: 'José Ruiz' }, { name: 'Ren\ufffd Roy' }],
      problems: [],
      warnings: [{ code: 'unreadable_character', line: 3 }],
    });
  });

  it('says that a guessed encoding may be why there is no header', async () => {
    const file = '\xcf\xee\xf7\xf2\xe0;\xc8\xec\xff\nivan@corp.example;\xc8\xe2\xe0\xed';
    await expect(inLatin1(file)).rejects.toThrow(/no header row.*guessed as windows-1252/);
    expect((await inLatin1(file, 'windows-1251')).users).toMatchObject([{ name: 'Иван' }]);
  });

  const body = 'Name,Email,Group\nAna Ruiz,ana@corp.example,Finance\n';
  it.each([
    ['a sep= line', `sep=|\n${body.replaceAll(',', '|')}`],
    ['UTF-16 and tabs', Buffer.from(`\ufeff${body.replaceAll(',', '\t')}`, 'utf16le')],
    ['old Mac line ends', body.replaceAll('\n', '\r')],
    ['a title about mail', `Email list\n\n${body}`],
    ['a title that is a heading too', `Email\n\n${body}`],
    ['its header repeated', body + body],
    ['pasted spaces', body.replace('Ana Ruiz,ana', 'Ana\u00a0 Ruiz,\u200bana')],
    ['a link for an address', body.replace('ana@', 'mailto:Ana@')],
    ['a name in the address', 'Email,Team\n"""Ana Ruiz"" <ana@corp.example>;",Finance'],
  ])('is the same with %s', async (_, file) => {
    expect(await read(file)).toEqual(onlyAna);
  });

  it('takes a bare list of addresses', async () => {
    expect((await read('Ana Ruiz <ana@corp.example>\n\nbo@corp.example\n')).users).toEqual([
      { ...ana, groups: [] },
      { email: 'bo@corp.example', name: '', groups: [] },
    ]);
  });

  it('gathers groups from lists, numbered columns and further rows', async () => {
    const file = 'Email,Groups,Group 1\na@b.example,x; y|__proto__,p;q\nA@b.example,X;z,';
    expect((await read(file)).users[0].groups).toEqual(['x', 'y', '__proto__', 'p;q', 'z']);
  });

  it('names each bad row by its line, and keeps the rest', async () => {
    const { users, problems } = await read(
      [
        'Staff',
        'Name,Email,Group,Note',
        'Ana Ruiz,ana@corp.example,Finance,"two\nlines"',
        'Bo,bo.corp.example',
        '',
        'Cy,,Mail',
        'Another Ana,ana@corp.example',
        'Di,di@corp.example; ed@corp.example',
        'F\u0000,f@corp.example',
        '"Gil,gil@corp.example\n"Hal",hal@corp.example',
      ].join('\r\n'),
    );
    expect(users).toEqual([ana]);
    expect(problems.map(({ line }) => line)).toEqual([5, 7, 8, 9, 10, 11]);
    expect(problems[0].message).toBe('"bo.corp.example" is not a mail address.');
  });

  it('replaces half a character, which the database would refuse', async () => {
    const file = Buffer.from('Name,Email\nA\ud83d 😀,a@b.example', 'utf16le');
    // With no mark and this damage, the detector cannot tell the order of the bytes.
    await expect(readRoster(file)).rejects.toThrow('name its encoding');
    const { users } = await readRoster(file, { encoding: 'utf-16le' });
    expect(users[0].name).toBe('A\ufffd 😀');
  });

  it('keeps characters whole across the pieces of a long file', async () => {
    const rows = Array.from({ length: 6000 }, (_, n) => `Søren Åberg,p${n}@corp.example`);
    const { users, problems } = await read(['Name,Email', ...rows, 'Bo,'].join('\n'));
    expect(users.filter(({ name }) => name === 'Søren Åberg')).toHaveLength(6000);
    expect(problems).toEqual([{ line: 6002, message: 'The address is missing.' }]);
  });

  it.each([
    ['', 1, 'no header row'],
    ['Name,Phone\nAna,1', 1, 'no header row'],
    [`${body}"Bo,bo@corp.example\n`, 3, 'quotation marks'],
  ])('is refused whole when it is %j', async (file, line, cause) => {
    await expect(read(file)).rejects.toMatchObject({
      line,
      message: expect.stringContaining(cause),
    });
  });
});

describe('an xlsx roster', () => {
  const header = ['', 'Name', 'Email', 'Group'];
  const staff = [['Staff'], [], header, ['', 'Ana Ruiz', ana.email, 'Finance']];

  it('is read from every visible sheet that has a header', async () => {
    const sheets = {
      Notes: [['Fill in the next sheet']],
      Staff: staff,
      Interns: [['E-mail'], ['bo@corp.example'], [], ['cy']],
      Leavers: [['Email'], ['di@corp.example']],
    };
    expect(await read(workbook(sheets, ['Leavers']))).toEqual({
      users: [ana, { email: 'bo@corp.example', name: '', groups: [] }],
      problems: [{ line: 4, message: 'Sheet "Interns": "cy" is not a mail address.' }],
      warnings: [],
    });
  });

  it('gives the shown text of formulas and styled cells', async () => {
    const inline = (xml) => `<x:c t="inlineStr"><x:is>${xml}</x:is></x:c>`;
    const top = ['Name', 'Email', 'Group'].map((text) => inline(`<x:t>${text}</x:t>`)).join('');
    const name = inline('<r><t>Ana </t></r><r><t>Ruiz_x000D_</t></r><rPh><t>アナ</t></rPh>');
    const email = `<c t="str"><f>LOWER(D2)</f><v>${ana.email}</v></c>`;
    const sheet = `<row>${top}</row><row>${name}${email}${inline('<t>Finance</t>')}</row>`;
    expect(await read(workbook({ sheet }))).toEqual(onlyAna);
  });

  it('is refused when it inflates hugely, whatever size it declares', async () => {
    const bomb = workbook({ sheet: ' '.repeat(20 * 2 ** 20) });
    await expect(readRoster(bomb)).rejects.toThrow('unpacks to more than');
    const sizeInDirectory = bomb.indexOf('PK\x01\x02') + 24;
    bomb.writeUInt32LE(100, sizeInDirectory);
    await expect(readRoster(bomb)).rejects.toThrow('too many bytes');
  });

  it('says what to do about a damaged or older file', async () => {
    await expect(readRoster(workbook({ staff }).subarray(0, 300))).rejects.toThrow('damaged');
    await expect(readRoster(Buffer.from('d0cf11e0a1b1', 'hex'))).rejects.toThrow('Save it as xlsx');
  });
});

it('cuts no character of a long file in two', async () => {
  const names = Array.from({ length: 6000 }, (_, n) => `${'é'.repeat(n % 7)}𠮷田 ${n}`);
  const rows = names.map((name, n) => `${name},p${n}@corp.example`);
  const { users } = await readRoster(Buffer.from(['Name,Email', ...rows].join('\n')));
  expect(users.map(({ name }) => name)).toEqual(names);
});
