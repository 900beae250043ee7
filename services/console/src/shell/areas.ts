import type { Area } from './area';

const found = import.meta.glob<Area>('../areas/*/area.ts', { eager: true, import: 'area' });

export const areas = Object.values(found).sort((a, b) => a.order - b.order);
