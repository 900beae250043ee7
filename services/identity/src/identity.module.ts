import { platform, Threads } from '@invigil/platform';
import { Module } from '@nestjs/common';
import { AgentStates } from './agents/agent-states';
import { AgentViews } from './agents/agent-views';
import { Agent } from './agents/agent.entity';
import { AgentsController } from './agents/agents.controller';
import { AgentsService } from './agents/agents.service';
import { OwnedAgents } from './agents/owned-agents';
import { AuditModule } from './audit/audit.module';
import { EnrolmentController } from './enrolment/enrolment.controller';
import { Enrolment } from './enrolment/enrolment.entity';
import { EnrolmentService } from './enrolment/enrolment.service';
import { Group } from './groups/group.entity';
import { GroupsController } from './groups/groups.controller';
import { GroupsService } from './groups/groups.service';
import { keyedLinks } from './links/keyed-links';
import { Link } from './links/link.entity';
import { LinksController } from './links/links.controller';
import { LinksService } from './links/links.service';
import { accounts } from './migrations/accounts';
import { directory } from './migrations/directory';
import { agentOwners } from './migrations/agent-owners';
import { personLanguage } from './migrations/person-language';
import { NamesModule } from './names/names.module';
import { PrivacyModule } from './privacy/privacy.module';
import { ExportService } from './rosters/export.service';
import { ImportService } from './rosters/import.service';
import { Leavers } from './rosters/leavers';
import { RostersController } from './rosters/rosters.controller';
import { DiscoveryController } from './scim/discovery.controller';
import { ScimGroupsController } from './scim/scim-groups.controller';
import { ScimGroupsService } from './scim/scim-groups.service';
import { ScimTokensController } from './scim/scim-tokens.controller';
import { ScimUsersController } from './scim/scim-users.controller';
import { ScimUsersService } from './scim/scim-users.service';
import { Views } from './scim/views';
import { SecretWitness } from './secret-witness';
import { PasswordsController } from './sign-in/passwords.controller';
import { PasswordsService } from './sign-in/passwords.service';
import { SignIns } from './sign-in/sign-ins';
import { Throttle } from './sign-in/throttle';
import { Provider } from './sso/provider';
import { SsoController } from './sso/sso.controller';
import { SsoService } from './sso/sso.service';
import { Token } from './tokens/token.entity';
import { TokenCheck } from './tokens/token-check';
import { TokensController } from './tokens/tokens.controller';
import { TokensService } from './tokens/tokens.service';
import { People } from './users/people';
import { Person } from './users/person.entity';
import { UsersController } from './users/users.controller';
import { UsersService } from './users/users.service';

@Module({
  imports: [
    platform('identity', {
      entities: [Agent, Enrolment, Group, Link, Person, Token],
      keyed: [keyedLinks],
      migrations: [accounts, personLanguage, directory, agentOwners],
    }),
    AuditModule,
    NamesModule,
    PrivacyModule,
  ],
  controllers: [
    AgentsController,
    EnrolmentController,
    GroupsController,
    LinksController,
    PasswordsController,
    RostersController,
    ...[DiscoveryController, ScimGroupsController, ScimTokensController, ScimUsersController],
    SsoController,
    TokensController,
    UsersController,
  ],
  providers: [
    ...[AgentsService, AgentStates, AgentViews, EnrolmentService, OwnedAgents],
    ...[GroupsService, People, UsersService],
    ...[TokensService, TokenCheck, SecretWitness],
    ...[LinksService, PasswordsService, SignIns, Throttle],
    ...[Provider, SsoService],
    ...[ExportService, ImportService, Leavers, Threads.of('identity')],
    ...[ScimGroupsService, ScimUsersService, Views],
  ],
})
export class IdentityModule {}
