import { service } from '@invigil/platform';
import { Module } from '@nestjs/common';

@Module(service('risk'))
export class RiskModule {}
