import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { messages } from '../language';
import { Brand } from './brand';
import classes from './doorway.module.css';
import { Preferences } from './preferences';

const useText = messages({
  en: {
    motto: 'Good judgement, put to the test.',
    purpose: 'Drills for people, blind exams for AI agents, and a gate on what agents may do.',
  },
  id: {
    motto: 'Pertimbangan yang baik perlu diuji.',
    purpose:
      'Latihan untuk karyawan, ujian tertutup untuk agen AI, dan gerbang bagi tindakan agen.',
  },
});

/** The surroundings of a page for somebody who is not signed in. */
export function Doorway({ children }: { children: ReactNode }) {
  const text = useText();
  return (
    <div className={classes.doorway}>
      <header className={classes.banner}>
        <Brand />
        <div>
          <p className={classes.motto}>{text.motto}</p>
          <p className={classes.purpose}>{text.purpose}</p>
        </div>
      </header>
      <main className={classes.main}>
        <Group justify="end">
          <Preferences />
        </Group>
        <div className={classes.content}>{children}</div>
      </main>
    </div>
  );
}
