import { service } from '@invigil/platform';
import { Module } from '@nestjs/common';
import { candidates } from './candidates/candidates.feature';
import { gate } from './gate.feature';
import { ConfiguredModel } from './model/configured-model';
import { oversight } from './oversight.feature';

@Module(service('judging', { providers: [ConfiguredModel] }, gate, oversight, candidates))
export class JudgingModule {}
