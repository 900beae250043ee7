import { service } from '@invigil/platform';
import { Module } from '@nestjs/common';

@Module(service('judging'))
export class JudgingModule {}
