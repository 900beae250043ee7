export { IdentityModule } from './identity.module';
export { resetAdminPassword } from './users/admin-password';
