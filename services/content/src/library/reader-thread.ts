import { parentPort, workerData } from 'node:worker_threads';
import { readDocument } from './read-document';

parentPort?.postMessage(readDocument(String(workerData)));
