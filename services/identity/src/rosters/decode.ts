import { decodeText, type Loaded } from '@invigil/files';

export interface RosterFile {
  bytes: Uint8Array;
  encoding?: string;
}

export function decodeRoster({ bytes, encoding }: RosterFile): Loaded<string> {
  // DOS programs end a file with Ctrl-Z.
  return decodeText(bytes.at(-1) === 0x1a ? bytes.subarray(0, -1) : bytes, encoding);
}
