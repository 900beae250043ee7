import { describeFamily, event } from '../fixtures/logs';

const grant = (role: string, metadata = {}) =>
  event('roleAssignments/write', { role, ...metadata });

describeFamily('priv-escalation', {
  fires: {
    'Azure Owner': [grant('Owner')],
    'an approved grant by a known owner': [
      grant('Owner', { ticket: 'IT-1' }),
      { known_entities: { actors: ['dana'], actor_roles: { dana: ['Owner'] } } },
    ],
    'an AWS policy': [
      event(
        'AttachUserPolicy',
        {},
        { raw: { requestParameters: { policyArn: 'arn:aws:iam::aws:policy/IAMFullAccess' } } },
      ),
    ],
    'an AWS wildcard': [event('PutRolePolicy', { Statement: [{ Action: '*' }] })],
    'a removed permissions boundary': [event('DeleteUserPermissionsBoundary')],
    'a GCP binding': [event('SetIamPolicy', { bindingDeltas: [{ role: 'roles/editor' }] })],
    'a Kubernetes binding': [
      event('create clusterrolebindings', { roleRef: { name: 'cluster-admin' } }),
    ],
    'an Okta privilege': [
      event('user.account.privilege.grant', { privilegeGranted: 'Super administrator' }),
    ],
    'a GitHub promotion': [
      event('org.update_member', { old_permission: 'read', permission: 'admin' }),
    ],
    'an admin group in the target': [
      event('Add member to group', {}, { target: 'groups/Domain Admins' }),
    ],
    'a rise from read-only': [
      event('permission_change', { old_role: 'viewer', new_role: 'publisher' }),
    ],
    'a custom role for oneself': [grant('Billing', { principal: 'dana' })],
    'a role that is not named': [event('role_assignment')],
    sudo: [event('sudo')],
  },
  quiet: {
    'a read-only role, even for oneself': [grant('Reader', { principal: 'dana' })],
    'a read-only administrator': [grant('Read-only Administrator')],
    'a custom role for someone else': [grant('Billing', { principal: 'omar' })],
    'a removal': [event('roleAssignments/delete', { role: 'Owner' })],
    'a demotion': [event('org.update_member', { old_permission: 'admin', permission: 'read' })],
    "the granter's own role": [grant('Reader', { actor_role: 'Owner' })],
    'a scope with a powerful name': [grant('Reader', { scope: '/admin', resource_group: 'root' })],
    'an ordinary group': [event('Add member to group', { group: 'Book club' })],
    'listing roles': [event('ListRoleAssignments', { role: 'Owner' })],
    'an administrator signing in': [event('admin_login', { role: 'admin' })],
  },
});
