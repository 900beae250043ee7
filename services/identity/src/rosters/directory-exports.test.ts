import { areMany } from './plan';
import { readRoster } from './read-roster';

const TODAY = new Date('2026-06-15T12:00Z');

async function read(...lines: string[]) {
  const roster = await readRoster(Buffer.from(lines.join('\n')), { today: TODAY });
  return { ...roster, warnings: roster.warnings.list() };
}

describe("a directory's export", () => {
  it.each([
    [
      'Entra ID',
      'id,userPrincipalName,displayName,mail,mailNickname,department,accountEnabled,managerId',
      '1,ana@corp.example,Ana Ruiz,,ana,Finance,True,2',
      '2,bo@corp.onmicrosoft.example,Bo Ek,bo@corp.example,bo,,True,',
      '3,cy@corp.example,Cy Gone,cy@corp.example,cy,IT,False,2',
    ],
    [
      'Microsoft 365',
      'Block credential,Department,Display name,User principal name,Manager',
      'False,Finance,Ana Ruiz,ana@corp.example,BO@corp.example',
      'False,,Bo Ek,bo@corp.example,',
      'True,IT,Cy Gone,cy@corp.example,',
    ],
    [
      'Okta',
      'user.id,user.status,user.login,user.firstName,user.lastName,user.email,user.department,user.managerId',
      '00u1,LOCKED_OUT,aruiz,Ana,Ruiz,ana@corp.example,Finance,bek',
      '00u2,ACTIVE,bek,Bo,Ek,bo@corp.example,,',
      '00u3,DEPROVISIONED,cgone,Cy,Gone,cy@corp.example,IT,00u2',
    ],
    [
      'Google Workspace',
      'First Name [Required],Last Name [Required],Email Address [Required],Org Unit Path [Required],Status [READ ONLY],Recovery Email,Manager Email,Department,New Status [UPLOAD ONLY]',
      'Ana,Ruiz,ana@corp.example,/Finance,Active,ana@home.example,bo@corp.example,,',
      'Bo,Ek,bo@corp.example,/,Active,,,,',
      'Cy,Gone,cy@corp.example,/IT,Archived,,,,',
    ],
    [
      'Active Directory',
      '#TYPE Selected.Microsoft.ActiveDirectory.Management.ADUser\nDistinguishedName,Name,mail,Department,userAccountControl,Manager',
      '"CN=Ana Ruiz,DC=corp",Ana Ruiz,ana@corp.example,Finance,66048,"CN=Ek\\, Bo,DC=corp"',
      '"CN=Ek\\, Bo,DC=corp",Bo Ek,bo@corp.example,,512,',
      '"CN=Cy Gone,DC=corp",Cy Gone,cy@corp.example,IT,514,',
    ],
    [
      'an HR system',
      'Employee #,Worker Name,Work Email,Department,Termination Date,Reports To',
      '1041,Ana Ruiz,ana@corp.example,Finance,2026-07-31,B. Ek (1042)',
      '1042,Bo Ek,bo@corp.example,,,"Ek, Bo"',
      '1043,Cy Gone,cy@corp.example,IT,03/04/2026,',
    ],
    [
      'Active Directory, without its own DNs',
      'GivenName,Surname,EmailAddress,Department,Enabled,Manager',
      'Ana,Ruiz,ana@corp.example,Finance,True,"CN=Ek\\, Bo,OU=Staff,DC=corp"',
      'Bo,Ek,bo@corp.example,,True,',
      'Cy,Gone,cy@corp.example,IT,False,',
    ],
    [
      'BambooHR',
      'Employee #,First Name,Last Name,Work Email,Department,Employment Status,Termination Date,Reporting to',
      '1,Ana,Ruiz,ana@corp.example,Finance,Full-Time,0000-00-00,Bo Ek',
      '2,Bo,Ek,bo@corp.example,,Part-Time,0000-00-00,',
      '3,Cy,Gone,cy@corp.example,IT,Full-Time,2026-02-27,Bo Ek',
    ],
    [
      'Workday',
      'Worker,Email - Home,Email - Work,Supervisory Organization,Active Status,Termination Date,Manager(s)',
      'Ana Ruiz,ana@home.example,ana@corp.example,Finance,Yes,,Bo Ek (On Leave)',
      'Bo Ek,,bo@corp.example,,Yes,,',
      'Cy Gone,,cy@corp.example,IT,,02/27/2026,Bo Ek (On Leave)',
    ],
    [
      'Workday, with the halves of a name',
      "Employee ID,Worker,Legal Name - First Name,Legal Name - Last Name,Email - Primary Work,Department,Active Status,Worker's Manager",
      '1,Ana Ruiz (On Leave),Ana,Ruiz,ana@corp.example,Finance,Yes,Bo Ek (2)',
      '2,Bo Ek (2),Bo,Ek,bo@corp.example,,Yes,',
      '3,Cy Gone (Terminated),Cy,Gone,cy@corp.example,IT,No,',
    ],
    [
      'ADP',
      'Associate ID,Legal First Name,Legal Last Name,Work Contact: Work Email,Personal Contact: Personal Email,Position Status,Home Department Description,Reports To Associate ID',
      'G1,Ana,Ruiz,ana@corp.example,ana@home.example,L - Leave,Finance,G2',
      'G2,Bo,Ek,bo@corp.example,,A - Active,,',
      'G3,Cy,Gone,cy@corp.example,,T - Terminated,IT,G2',
    ],
    [
      'Personio',
      'Vorname (bürgerlich);Nachname (bürgerlich);E-Mail;Status;Abteilung;Austrittsdatum;Führungskraft',
      'Ana;Ruiz;ana@corp.example;Onboarding;Finance;;Bo Ek',
      'Bo;Ek;bo@corp.example;Aktiv;;31.12.2026;',
      'Cy;Gone;cy@corp.example;Inaktiv;IT;27.02.2026;Bo Ek',
    ],
  ])('from %s gives its people, their managers and who has left', async (_, ...lines) => {
    const roster = await read(...lines);
    expect(roster).toMatchObject({
      users: [
        {
          email: 'ana@corp.example',
          name: 'Ana Ruiz',
          groups: ['Finance'],
          manager: 'bo@corp.example',
        },
        { email: 'bo@corp.example', name: 'Bo Ek', groups: [] },
      ],
      inactive: [{ email: 'cy@corp.example', name: 'Cy Gone' }],
      problems: [],
      warnings: [],
    });
    expect(roster.users[1].manager).toBeUndefined();
  });
});

describe('a status', () => {
  const rowWith = (headings: string, cells: string) =>
    read(`Email,${headings}`, `a@corp.example,${cells}`);

  it.each([
    ['Status', 'Suspended by admin'],
    ['Employment Status', 'Terminated - voluntary'],
    ['Status', 'Not active'],
    ['Status', 'Account disabled'],
    ['Status', 'Multi-Channel Guest'],
    ['Enabled', 'FALSCH'],
    ['Active', 'N'],
    ['Active (Y/N)', 'N'],
    ['Estado', 'Baja'],
    ['Termination Date (DD/MM/YYYY)', '24/03/2026'],
    ['suspended', 'True'],
    ['userType,accountEnabled', 'Guest,True'],
    ['UPN', 'a_corp.example#EXT#@other.example'],
    ['Austrittsdatum', '01.06.2026'],
    ['Termination Date', '46000'],
    ['Termination Date', '24-Mar-2026'],
    ['Termination Date,Employment Status', '3/24/26,Full-Time'],
  ])('leaves somebody out with %s: %s', async (headings, cells) => {
    expect(await rowWith(headings, cells)).toMatchObject({ users: [], inactive: [{ line: 2 }] });
  });

  it.each([
    ['Status', 'On leave'],
    ['Status', 'PASSWORD_EXPIRED'],
    ['Status', ''],
    ['Marital Status', 'Separated'],
    ['suspended', 'False'],
    ['UPN,userType', 'a_corp.example#EXT#@other.example,Member'],
    ['Termination Date', '2026-06-15'],
    ...['00/00/0000', '0001-01-01T00:00:00', '1/1/0001', '01-Jan-0001', '1/0/00', '1970-01-01']
      .concat(['25569', '01-Jan-1900', '31-Dec-99', '12/31/9999'])
      .map((none) => ['Termination Date', none]),
    ['Termination Date,Status', '2020-01-31,Active'],
  ])('keeps somebody with %s: %s', async (headings, cells) => {
    expect(await rowWith(headings, cells)).toMatchObject({
      users: [{}],
      inactive: [],
      warnings: [],
    });
  });

  it.each([
    ['Status', 'Z9'],
    ['Status', '0%'],
    ['Estado', 'Baja California'],
    ['Status (MFA)', 'Disabled'],
    ['Inactive (days)', '1'],
    ['Termination Date', '01/12/2026'],
  ])('keeps somebody with %s: %s, and warns that it is unclear', async (heading, cell) => {
    expect(await rowWith(heading, cell)).toMatchObject({
      users: [{}],
      warnings: [{ code: 'unknown_status', line: 2 }],
    });
  });

  it('counts the row of a rehire that is active, wherever it stands', async () => {
    const rows = ['a@corp.example,Old Name,Terminated,IT', 'a@corp.example,Ana,Active,Sales'];
    for (const order of [rows, rows.toReversed()]) {
      expect(await read('Email,Name,Status,Team', ...order)).toMatchObject({
        users: [{ name: 'Ana', groups: ['Sales'] }],
        inactive: [],
        problems: [],
      });
    }
  });

  it('knows a leaver by their address even if their name cannot be read', async () => {
    const { inactive } = await read('Name,Email,Enabled', 'Cy\0,cy@corp.example,False');
    expect(inactive).toMatchObject([{ email: 'cy@corp.example' }]);
  });

  it('makes no bad row of a leaver who has lost their mailbox', async () => {
    expect(await read('Name,Email,Enabled', 'Cy,,False')).toMatchObject({
      inactive: [{ name: 'Cy', email: '', mark: 'Enabled: False' }],
      problems: [],
    });
  });
});

it.each([
  [12, 12, true],
  [1001, 5000, true],
  [1000, 5000, false],
  [4, 6, false],
])('asks whether %i of %i people have really left: %s', (leavers, people, asks) => {
  expect(areMany(leavers, people)).toBe(asks);
});

it('reads the only address beside a user name, and no year as the number of a group', async () => {
  const { users } = await read(
    'Username,Name,Personal email,Team 2025',
    'ar,Ana,a@home.example,IT',
  );
  expect(users).toEqual([{ email: 'a@home.example', name: 'Ana', groups: [] }]);
});

it('takes no number for a name, and finds a manager whose own row has the surname first', async () => {
  const { users } = await read(
    'Employee #,"Last name, First name",Work Email,Reporting to',
    '1,"Ruiz, Ana",ana@corp.example,Bo Ek',
    '2,"Ek, Bo",bo@corp.example,',
  );
  expect(users[0]).toMatchObject({ name: 'Ruiz, Ana', manager: 'bo@corp.example' });
  expect((await read('Employee #,Email', '1,ana@corp.example')).users[0].name).toBe('');
});

it("notes the sign-in names that are no row's address, of leavers too", async () => {
  const { signInNames } = await read(
    'userPrincipalName,mail,accountEnabled',
    'ARuiz@corp.example,ana@corp.example,False',
    'bo@corp.example,,True',
    'cy@corp.example,cy@corp.example,False',
  );
  expect([...signInNames]).toEqual([
    ['aruiz@corp.example', { email: 'ana@corp.example', line: 2 }],
  ]);
});

it('says when a manager is nobody, or could be either of two', async () => {
  const { users, warnings } = await read(
    'Name,Email,Manager',
    'Bo Ek,bo@corp.example,E404',
    'Bo Ek,bo2@corp.example,',
    'Ana,ana@corp.example,Bo Ek',
  );
  expect(users.filter(({ manager }) => manager)).toEqual([]);
  expect(warnings).toMatchObject([2, 4].map((line) => ({ code: 'unknown_manager', line })));
});

it("takes everybody from Invigil's own export, whatever their state or address", async () => {
  const groups = Array.from({ length: 60 }, (_, n) => `Group ${n + 1}`);
  const { users, problems } = await read(
    `Email,Name,Roles,Active,${groups.join()},Manager,Language`,
    `root@localhost,Root,admin,true,${groups.join()},,`,
    `cy@corp.example,Cy,trainee,false,${groups.map(() => '').join()},root@localhost,de`,
  );
  expect({ users, problems }).toMatchObject({
    users: [{ groups }, { active: false, manager: 'root@localhost', language: 'de' }],
    problems: [],
  });
});
