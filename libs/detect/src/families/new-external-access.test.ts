import { describeFamily, event } from '../fixtures/logs';

const collaborator = (metadata = {}) =>
  event('repo.add_collaborator', { collaborator: 'kit', ...metadata });
const forward = (to: string) =>
  event('New-InboxRule', { ForwardTo: to }, { actor: 'dana@acme.example' });

describeFamily('new-external-access', {
  fires: {
    'an outside collaborator': [collaborator()],
    'an invited guest': [event('Invite external user')],
    'an Entra guest by name': [
      event('Add member to group', { member: 'kit_x.example#EXT#@acme.example' }),
    ],
    'an invitation to the organisation': [event('org.invite_member', { user: 'kit' })],
    'a SAML provider': [event('CreateSAMLProvider')],
    "a role's trust policy": [event('UpdateAssumeRolePolicy')],
    'a public bucket': [event('SetIamPolicy', { bindings: [{ members: ['allUsers'] }] })],
    'an anonymous link': [event('AnonymousLinkCreated')],
    'consent to an application': [event('Consent to application')],
    'mail forwarded outside': [forward('kit@else.example')],
    'an approval that is false': [collaborator({ approved: 'false', ticket: 'IT-1' })],
    'an approval that is pending': [collaborator({ approval_status: 'pending' })],
    'an expired contract': [collaborator({ contract_ref: 'C-1', contract_status: 'expired' })],
    "someone else's approval": [
      [collaborator({ collaborator: 'lee', ticket: 'IT-1' }), collaborator()],
    ],
  },
  quiet: {
    'a ticketed grant': [collaborator({ ticket: 'IT-1' })],
    'a second grant under one approval': [[collaborator({ contract: 'C-1' }), collaborator()]],
    'a listed vendor': [collaborator(), { approved_vendors: ['kit'] }],
    'a colleague': [collaborator({ collaborator: 'omar' })],
    'an invited new hire': [event('org.invite_member', { user: 'kit', employee_id: '88' })],
    'removing an outsider': [event('org.remove_outside_collaborator')],
    'listing outsiders': [event('list_external_shares')],
    'mail forwarded inside': [forward('lee@acme.example')],
    'a refused grant': [collaborator({ status: 403 })],
  },
});
