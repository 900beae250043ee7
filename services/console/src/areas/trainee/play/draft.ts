import { useState } from 'react';
import type { z } from 'zod';

const keyOf = (attemptId: string) => `invigil-draft-${attemptId}`;

/**
 * What the trainee has not yet submitted, kept through a reload. `shape` must catch whatever it
 * cannot read. Typed words may hold a real secret, so they belong in `sessionStorage`.
 */
export function useDraft<Draft>(attemptId: string, shape: z.ZodType<Draft>, storage: Storage) {
  const [draft, setDraft] = useState(() => shape.parse(read(storage, keyOf(attemptId))));
  const save = (next: Draft) => {
    setDraft(next);
    storage.setItem(keyOf(attemptId), JSON.stringify(next));
  };
  return [draft, save] as const;
}

export function forgetDraft(attemptId: string): void {
  for (const storage of [localStorage, sessionStorage]) storage.removeItem(keyOf(attemptId));
}

function read(storage: Storage, key: string): unknown {
  try {
    return JSON.parse(storage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}
