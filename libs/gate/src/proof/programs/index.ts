import type { Usages } from '../usage';
import { AWS } from './aws';
import { CLOUDS } from './clouds';
import { CONTAINERS } from './containers';
import { CORE } from './core';
import { FIND } from './find';
import { GIT } from './git';
import { GITHUB } from './github';
import { KUBERNETES } from './kubernetes';
import { PACKAGES } from './packages';
import { SYSTEM } from './system';
import { TAR } from './tar';
import { TEXT_SCRIPTS } from './text-scripts';

export const PROGRAMS: Usages = {
  ...AWS,
  ...CLOUDS,
  ...CONTAINERS,
  ...CORE,
  ...FIND,
  ...GIT,
  ...GITHUB,
  ...KUBERNETES,
  ...PACKAGES,
  ...SYSTEM,
  ...TAR,
  ...TEXT_SCRIPTS,
};
