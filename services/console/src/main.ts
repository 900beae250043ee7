import { config } from 'zod/v4/core';

// Zod tries `new Function` as it builds a schema, which the content security policy would report.
// So nothing that holds a schema may load before this line.
config({ jitless: true });
await import('./start');
