import { randomUUID } from 'node:crypto';

export const ADMIN = { email: 'admin@invigil.example', password: 'correct horse battery' };

/** The HTTP API as an outside program sees it, with none of the product's code. */
export class Api {
  constructor(
    readonly url: string,
    readonly token?: string,
    /** The person or agent whose token this is. */
    readonly id?: string,
  ) {}

  static async admin(url: string) {
    return new Api(url).signIn(ADMIN);
  }

  /** For the CLI. */
  get env() {
    return { INVIGIL_URL: this.url, INVIGIL_TOKEN: this.token };
  }

  /** Any reply, as `{status, headers, text, body}`. Text and bytes are sent as they are, anything else as JSON. */
  async send(method: string, path: string, body?: unknown, headers = {}) {
    const isRaw = typeof body === 'string' || ArrayBuffer.isView(body);
    const response = await fetch(`${this.url}/api/v1${path}`, {
      method,
      headers: {
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: isRaw || body === undefined ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = /[/+]json/.test(response.headers.get('content-type') ?? '');
    const { status } = response;
    return { status, headers: response.headers, text, body: isJson ? JSON.parse(text) : text };
  }

  /** The body of a reply that must be a success. */
  async expect(method: string, path: string, body?: unknown, headers = {}) {
    const reply = await this.send(method, path, body, headers);
    if (reply.status >= 300) throw new Error(`${method} ${path}: ${reply.status} ${reply.text}`);
    return reply.body;
  }

  get = (path: string) => this.expect('GET', path);
  post = (path: string, body?: unknown, headers = {}) => this.expect('POST', path, body, headers);
  put = (path: string, body?: unknown) => this.expect('PUT', path, body);

  import(file: string | Uint8Array) {
    return this.post('/content', file, { 'content-type': 'application/yaml' });
  }

  async signIn(credentials: { email: string; password: string }) {
    const { token } = await this.post('/auth/login', credentials);
    return new Api(this.url, token, (await new Api(this.url, token).get('/me')).id);
  }

  /** As an admin: adds a person with these roles, and signs them in. */
  async newPerson(...roles: string[]) {
    const credentials = { email: `${randomUUID()}@corp.example`, password: randomUUID() };
    await this.post('/users', { ...credentials, name: `Test ${roles.join(' and ')}`, roles });
    return this.signIn(credentials);
  }

  async newAgent(name = `agent-${randomUUID()}`) {
    const { id, token } = await this.post('/agents', { name });
    return new Api(this.url, token, id);
  }
}
