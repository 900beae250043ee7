import { service } from '@invigil/platform';
import { Module } from '@nestjs/common';
import { gate } from './gate.feature';
import { ConfiguredModel } from './model/configured-model';

@Module(service('judging', { providers: [ConfiguredModel] }, gate))
export class JudgingModule {}
