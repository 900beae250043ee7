import { service } from '@invigil/platform';
import { Module } from '@nestjs/common';

@Module(service('scoring'))
export class ScoringModule {}
