export { gateway } from './gateway.module';
