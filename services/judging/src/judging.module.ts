import { service } from '@invigil/platform';
import { Module } from '@nestjs/common';
import { ConfiguredModel } from './model/configured-model';

@Module(service('judging', { providers: [ConfiguredModel] }))
export class JudgingModule {}
