import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { CommandError } from '../command-error';

/** Asks for an address, unless it is known, and a password: at the terminal, or as lines of standard input. */
export async function askCredentials(knownEmail?: string) {
  const { stdin, stderr } = process;
  let echo = stdin.isTTY;
  const output = new Writable({
    write(chunk: Buffer, _encoding, done) {
      if (echo) stderr.write(chunk);
      done();
    },
  });
  const reader = createInterface({ input: stdin, output, terminal: stdin.isTTY, historySize: 0 });
  reader.on('SIGINT', () => reader.close());
  const lines = reader[Symbol.asyncIterator]();

  const ask = async (name: string, hidden: boolean) => {
    reader.setPrompt(`${name}: `);
    reader.prompt();
    echo &&= !hidden;
    const line = await lines.next();
    if (hidden && stdin.isTTY) stderr.write('\n');
    if (line.done) throw new CommandError(`No ${name.toLowerCase()} was given.`);
    return line.value;
  };
  try {
    return {
      email: knownEmail ?? (await ask('Email', false)),
      password: await ask('Password', true),
    };
  } finally {
    reader.close();
  }
}
