import { service } from '@invigil/platform';
import { Module } from '@nestjs/common';
import { attempts } from './attempts/attempts.feature';

@Module(service('scoring', attempts))
export class ScoringModule {}
