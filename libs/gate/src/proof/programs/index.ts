import type { Usages } from '../usage';
import { CORE } from './core';

export const PROGRAMS: Usages = { ...CORE };
