import { service } from '@invigil/platform';
import { Module } from '@nestjs/common';

@Module(service('content'))
export class ContentModule {}
