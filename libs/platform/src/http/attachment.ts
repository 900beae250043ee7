import { StreamableFile } from '@nestjs/common';

/** The reply of a `download` route. */
export function attachment(fileName: string, content: string): StreamableFile {
  const disposition = `attachment; filename="${fileName.replace(/[^\w.-]/g, '_')}"`;
  return new StreamableFile(Buffer.from(content), { disposition });
}
