import { routes } from '@invigil/contracts';
import { Handles } from '@invigil/platform';
import { Controller } from '@nestjs/common';
import { ConfiguredModel } from './configured-model';

@Controller()
export class ModelController {
  constructor(private readonly configured: ConfiguredModel) {}

  @Handles(routes.getModel)
  get() {
    const { name = null } = this.configured.model;
    return { configured: name !== null, name };
  }
}
