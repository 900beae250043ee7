import { mayBecomeFlag, type Word } from '../../shell/word';
import type { Usages } from '../usage';

const PLAIN = new Set(
  `( ) ! , -H -L -P -E -x -s -a -and -o -or -not -true -false -print -print0 -ls -prune -quit -depth -empty
  -readable -writable -executable -nouser -nogroup -xdev -mount -follow -daystart -noleaf -warn -nowarn
  -ignore_readdir_race -help --help -version --version`.split(/\s+/),
);

const VALUED =
  /^-(i?(name|path|wholename|lname|regex)|regextype|x?type|size|[acmB](time|min)|[ac]?newer|newer[aBcm][aBcmt]|used|perm|user|group|[ug]id|(max|min)depth|links|inum|samefile|fstype|context|printf)$/;

function find(args: readonly Word[]): boolean {
  for (let at = 0, word = args[0]; word; word = args[++at]) {
    if (VALUED.test(word.text)) {
      if (args[++at]?.kind !== 'literal') return false;
    } else if (mayBecomeFlag(word) || (word.text.startsWith('-') && !PLAIN.has(word.text))) {
      return false;
    }
  }
  return true;
}

export const FIND: Usages = { find };
