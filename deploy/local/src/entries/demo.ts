import { workerData } from 'node:worker_threads';
import { z } from 'zod';
import { runDemo } from '../demo/demo';

const { url, ...credentials } = z
  .object({ url: z.string(), email: z.string(), password: z.string() })
  .parse(workerData);
void runDemo(url, credentials);
