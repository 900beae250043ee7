import { service } from '@invigil/platform';
import { Module } from '@nestjs/common';
import { attempts } from './attempts/attempts.feature';
import { exams } from './exams/exams.feature';

@Module(service('scoring', attempts, exams))
export class ScoringModule {}
