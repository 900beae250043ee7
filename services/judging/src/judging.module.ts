import { service } from '@invigil/platform';
import { Module } from '@nestjs/common';
import { candidates } from './candidates/candidates.feature';
import { gate } from './gate.feature';
import { ConfiguredModel } from './model/configured-model';

@Module(service('judging', { providers: [ConfiguredModel] }, gate, candidates))
export class JudgingModule {}
