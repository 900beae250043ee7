import { hasRole, type Me, type Role } from '@invigil/contracts';
import type { Icon } from '@tabler/icons-react';
import type { ComponentType } from 'react';
import type { Language } from '../language';

export type Label = string | Record<Language, string>;

export interface Page {
  /** With `$name` for a parameter. */
  path: `/${string}`;
  /** Who may open it: those with any of these roles. A public page stands outside the navigation. */
  access: readonly Role[] | 'public';
  load: () => Promise<{ default: ComponentType }>;
  nav?: { label: Label; icon: Icon };
}

/** What `areas/NAME/area.ts` exports as `area`. */
export interface Area {
  title: Label;
  /** Its place in the navigation. */
  order: number;
  /** Its pages follow the language switch. Otherwise the shared pieces in them stay English too. */
  translated?: boolean;
  pages: Page[];
}

export function labelIn(language: Language, label: Label): string {
  return typeof label === 'string' ? label : label[language];
}

export function mayOpen(me: Me, { access }: Page): boolean {
  return access === 'public' || access.some((role) => hasRole(me, role));
}

/** Where a person lands: in the last area whose first entry is for a role that they were given by name. */
export function homeOf(me: Me, areas: Area[]): Page | undefined {
  const isTheirs = (page?: Page) => me.roles.some((role) => page?.access.includes(role));
  const entries = areas.map(({ pages }) => pages.filter(({ nav }) => nav));
  return entries.map(([first]) => first).findLast(isTheirs) ?? entries.flat().find(isTheirs);
}
