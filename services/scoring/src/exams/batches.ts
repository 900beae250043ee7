/** In order, with at most `mostBytes` in each batch. A larger file has a batch to itself. */
export function* batchesOf<File extends { bytes: number }>(files: File[], mostBytes: number) {
  let [batch, bytes]: [File[], number] = [[], 0];
  for (const file of files) {
    if (batch.length > 0 && bytes + file.bytes > mostBytes) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(file);
    bytes += file.bytes;
  }
  if (batch.length > 0) yield batch;
}
