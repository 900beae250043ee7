import { service } from '@invigil/platform';
import { Module } from '@nestjs/common';

@Module(service('notify'))
export class NotifyModule {}
