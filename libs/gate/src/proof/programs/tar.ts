import { literal } from '../../shell/word';
import { follows, GLOB, hasAny, type Usage, type Usages, valuesOf } from '../usage';

const listing: Usage = {
  flags: `-tvzjJa -f= --list --verbose --file= --gzip --bzip2 --xz --zstd --wildcards --exclude= --full-time
    --numeric-owner --help --version`,
  // An archive named `host:file` is fetched by running a remote shell.
  operands: (_, flags) =>
    hasAny(flags, '-t --list --help --version') &&
    !valuesOf(flags, '-f --file').some((file) => file.includes(':') || file === GLOB),
};

export const TAR: Usages = {
  tar: ([first, ...rest]) => {
    if (!first || first.text.startsWith('-'))
      return follows(listing, first ? [first, ...rest] : []);
    // In the old style, `tfv x`, the values follow all the letters.
    const letters = first.text.replace('f', '') + (first.text.includes('f') ? 'f' : '');
    return /^[tvzjJa]+f?$/.test(letters) && follows(listing, [literal(`-${letters}`), ...rest]);
  },
};
