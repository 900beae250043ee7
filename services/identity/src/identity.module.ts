import { service } from '@invigil/platform';
import { Module } from '@nestjs/common';
import { Agent } from './agents/agent.entity';
import { AgentsController } from './agents/agents.controller';
import { AgentsService } from './agents/agents.service';
import { Group } from './groups/group.entity';
import { GroupsController } from './groups/groups.controller';
import { GroupsService } from './groups/groups.service';
import { accounts } from './migrations/accounts';
import { Names } from './names/names';
import { SignInController } from './tokens/sign-in.controller';
import { Token } from './tokens/token.entity';
import { TokensService } from './tokens/tokens.service';
import { Person } from './users/person.entity';
import { UsersController } from './users/users.controller';
import { UsersService } from './users/users.service';

@Module(
  service('identity', {
    entities: [Agent, Group, Person, Token],
    migrations: [accounts],
    controllers: [AgentsController, GroupsController, SignInController, UsersController],
    providers: [AgentsService, GroupsService, Names, TokensService, UsersService],
  }),
)
export class IdentityModule {}
