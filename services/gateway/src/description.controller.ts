import { API_PREFIX } from '@invigil/contracts';
import { Controller, Get } from '@nestjs/common';
import { openApiDocument } from './openapi';

@Controller()
export class DescriptionController {
  private document?: object;

  @Get(`${API_PREFIX}/openapi.json`)
  openApi() {
    return (this.document ??= openApiDocument());
  }
}
