interface Started {
  url: string;
  data: string;
  split?: boolean;
  demo?: boolean;
  model?: string;
  email: string;
  /** Known on the first start only. */
  password?: string;
}

export function welcome(started: Started): Promise<void> {
  process.stdout.write(`Invigil is ready at ${started.url}\n`);
  return Promise.resolve();
}
