import { service } from '@invigil/platform';
import { Module } from '@nestjs/common';
import { Content } from './library/content.entity';
import { ImportService } from './library/import.service';
import { LibraryController } from './library/library.controller';
import { LibraryService } from './library/library.service';
import { Reader } from './library/reader';
import { Version } from './library/version.entity';
import { library } from './migrations/library';
import { suites } from './suites/suites.feature';

@Module(
  service(
    'content',
    {
      entities: [Content, Version],
      migrations: [library],
      controllers: [LibraryController],
      providers: [ImportService, LibraryService, Reader],
    },
    suites,
  ),
)
export class ContentModule {}
