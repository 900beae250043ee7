import { routes } from '@invigil/contracts';
import { Handles, type Input } from '@invigil/platform';
import { Controller } from '@nestjs/common';
import { UsersService } from './users.service';

@Controller()
export class UsersController {
  constructor(private readonly users: UsersService) {}

  @Handles(routes.createUser)
  create({ requestId, body }: Input<typeof routes.createUser>) {
    return this.users.create(requestId, body);
  }

  @Handles(routes.listUsers)
  list({ query }: Input<typeof routes.listUsers>) {
    return this.users.list(query);
  }

  @Handles(routes.updateUser)
  update({ params, body }: Input<typeof routes.updateUser>) {
    return this.users.update(params.id, body);
  }
}
