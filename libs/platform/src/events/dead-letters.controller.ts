import { type DeadLetterRoutes, deadLetterRoutes, type ServiceName } from '@invigil/contracts';
import { Controller, type Type } from '@nestjs/common';
import { Database } from '../database/database';
import { newestFirst } from '../database/paging';
import { Handles, type Input } from '../http/handles';
import { DeadLetter } from './dead-letter.entity';
import { Inbox } from './inbox';

/** Each service keeps its own dead letters, so each has its own routes to them. */
export function deadLettersController(service: ServiceName): Type {
  const routes = deadLetterRoutes(service);

  @Controller()
  class DeadLettersController {
    constructor(
      private readonly database: Database,
      private readonly inbox: Inbox,
    ) {}

    @Handles(routes.list)
    async list({ query }: Input<DeadLetterRoutes['list']>) {
      const letters = this.database.manager.createQueryBuilder(DeadLetter, 'letter');
      const { items, next } = await newestFirst(letters, query);
      return {
        items: items.map(({ event, error, failedAt }) => ({ ...event, error, failedAt })),
        next,
      };
    }

    @Handles(routes.replay)
    replay({ params }: Input<DeadLetterRoutes['replay']>) {
      return this.inbox.replay(params.id);
    }
  }
  return DeadLettersController;
}
