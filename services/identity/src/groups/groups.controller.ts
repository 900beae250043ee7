import { routes } from '@invigil/contracts';
import { Handles, type Input } from '@invigil/platform';
import { Controller } from '@nestjs/common';
import { GroupsService } from './groups.service';

@Controller()
export class GroupsController {
  constructor(private readonly groups: GroupsService) {}

  @Handles(routes.createGroup)
  create({ requestId, body }: Input<typeof routes.createGroup>) {
    return this.groups.create(requestId, body.name);
  }

  @Handles(routes.listGroups)
  list({ query }: Input<typeof routes.listGroups>) {
    return this.groups.list(query);
  }

  @Handles(routes.addMember)
  addMember({ params, caller }: Input<typeof routes.addMember>) {
    return this.groups.setMembership(params.id, params.userId, true, caller.id);
  }

  @Handles(routes.removeMember)
  removeMember({ params, caller }: Input<typeof routes.removeMember>) {
    return this.groups.setMembership(params.id, params.userId, false, caller.id);
  }
}
