import { service } from '@invigil/platform';
import { Module } from '@nestjs/common';
import { Consumers } from './consumers';
import { Directory } from './directory';
import { Person } from './ledger/person.entity';
import { Result } from './ledger/result.entity';
import { ledger } from './migrations/ledger';
import { Leaderboard } from './standing/leaderboard';
import { StandingController } from './standing/standing.controller';
import { StandingService } from './standing/standing.service';

@Module(
  service('risk', {
    entities: [Person, Result],
    migrations: [ledger],
    controllers: [StandingController],
    providers: [Consumers, Directory, Leaderboard, StandingService],
  }),
)
export class RiskModule {}
