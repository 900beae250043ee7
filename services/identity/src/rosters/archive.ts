import { SaxesParser } from 'saxes';
import { type Entry, fromBufferPromise, type ZipFile } from 'yauzl';
import { UnreadableRoster } from './unreadable';

const MAX_PARTS = 10_000;
const MAX_INFLATED_MEBIBYTES = 400;
/** A sheet packs about tenfold. Only a made-up one comes near this. */
const MAX_INFLATION = 200;
const ALWAYS_ALLOWED_BYTES = 8 * 2 ** 20;
const MAX_DEPTH = 50;

/** Elements and attributes are named without their prefix, on which writers differ. */
interface XmlReader {
  open?: (element: string, attribute: (name: string) => string | undefined) => void;
  text?: (text: string) => void;
  close?: (element: string) => void;
}

/** The XML parts of a zip file, read piece by piece, so that other work goes on meanwhile. */
export class Archive {
  private inflated = 0;

  private constructor(
    private readonly zip: ZipFile,
    private readonly parts: Map<string, Entry>,
  ) {}

  static async open(bytes: Buffer): Promise<Archive> {
    const zip = await fromBufferPromise(bytes);
    if (zip.entryCount > MAX_PARTS) throw new UnreadableRoster('The workbook has too many parts.');
    const parts = new Map<string, Entry>();
    for await (const entry of zip.eachEntry()) parts.set(entry.fileName.toLowerCase(), entry);
    return new Archive(zip, parts);
  }

  has(path: string): boolean {
    return this.parts.has(path.toLowerCase());
  }

  async read(path: string, reader: XmlReader): Promise<void> {
    const entry = this.parts.get(path.toLowerCase());
    if (!entry) throw new Error(`${path} is missing`);
    this.admit(entry);

    let depth = 0;
    const parser = new SaxesParser();
    parser.on('opentag', ({ name, attributes }) => {
      if (++depth > MAX_DEPTH) throw new Error(`${path} nests too deeply`);
      const prefixed = (wanted: string) =>
        Object.entries(attributes).find(([key]) => localName(key) === wanted)?.[1];
      reader.open?.(localName(name), (wanted) => attributes[wanted] ?? prefixed(wanted));
    });
    parser.on('text', (text) => reader.text?.(text));
    parser.on('cdata', (text) => reader.text?.(text));
    parser.on('closetag', ({ name }) => {
      depth--;
      reader.close?.(localName(name));
    });
    const stream = await this.zip.openReadStreamPromise(entry);
    const decoder = new TextDecoder();
    for await (const piece of stream) {
      if (Buffer.isBuffer(piece)) parser.write(decoder.decode(piece, { stream: true }));
    }
    parser.close();
  }

  /** Goes by the size that a part declares, because yauzl stops one that turns out larger. */
  private admit({ uncompressedSize }: Entry): void {
    this.inflated += uncompressedSize;
    const inProportion = Math.max(ALWAYS_ALLOWED_BYTES, this.zip.fileSize * MAX_INFLATION);
    if (this.inflated <= Math.min(inProportion, MAX_INFLATED_MEBIBYTES * 2 ** 20)) return;
    throw new UnreadableRoster(
      `The workbook unpacks to more than ${MAX_INFLATED_MEBIBYTES} MiB, or ${MAX_INFLATION} times its size. Save the sheet as CSV.`,
    );
  }
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}
