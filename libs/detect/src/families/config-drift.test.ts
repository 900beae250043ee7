import { describeFamily, event } from '../fixtures/logs';

// The actor changes settings daily, so that only the direction decides.
const DAILY = {
  frequency_tables: { 'cloud:update_setting:dana': 500, 'cloud:update_firewall:dana': 500 },
};
const set = (setting: string, old_value: unknown, new_value: unknown) =>
  event('update_setting', { setting, old_value, new_value });
const rule = (metadata: object) => event('update_firewall', metadata);

const WEAKENINGS = [
  ['require_mfa', 'true', 'false'],
  ['enableSoftDelete', true, false],
  ['publicNetworkAccess', 'Disabled', 'Enabled'],
  ['BlockPublicAcls', true, false],
  ['allowSharedKeyAccess', 'no', 'yes'],
  ['log_retention_days', '365', '7'],
  ['minimumTlsVersion', 'TLS1_2', 'TLS1_0'],
  ['required_reviewers', 2, 0],
  ['defaultAction', 'Deny', 'Allow'],
] as const;

describeFamily('config-drift', {
  fires: {
    ...Object.fromEntries(
      WEAKENINGS.map(([name, safe, risky]) => [
        `weakening ${name}`,
        [set(name, safe, risky), DAILY],
      ]),
    ),
    'a stopped trail, even with a ticket': [event('StopLogging', { ticket: 'IT-1' })],
    'a deleted detector': [event('DeleteDetector', { ticket: 'IT-1' })],
    'a deleted public access block': [event('DeletePublicAccessBlock', { ticket: 'IT-1' })],
    'a deleted log sink': [event('ConfigServiceV2.DeleteSink')],
    'lifted branch protection': [event('protected_branch.destroy')],
    'a removed second factor': [event('user.mfa.factor.deactivate')],
    'a control named only in the target': [
      event('delete', {}, { target: 'ns/shop/networkpolicies/deny-all' }),
    ],
    'before and after as objects': [
      event('update_setting', { before: { retention: 90 }, after: { retention: 1 } }),
      DAILY,
    ],
    'a change told in words': [
      event('update_setting', { description: 'Set retention 90d -> 1d.' }),
      DAILY,
    ],
    'a port opened to everyone': [rule({ cidrIp: '0.0.0.0/0' }), DAILY],
    'an allow-list entry with no ticket': [event('ip_allow_list_entry.create')],
    'a rare change with no ticket': [event('RegenerateKey')],
  },
  quiet: {
    ...Object.fromEntries(
      WEAKENINGS.map(([name, safe, risky]) => [`hardening ${name}`, [set(name, risky, safe)]]),
    ),
    'a started trail': [event('StartLogging')],
    'enabling a control': [event('EnableEbsEncryptionByDefault')],
    'switching off a weak sign-in method': [event('disable_legacy_auth')],
    'a closed port': [event('RevokeSecurityGroupIngress', { cidrIp: '0.0.0.0/0' })],
    'a rule that denies everyone': [rule({ source: '*', access: 'Deny' }), DAILY],
    'a rule for the office': [rule({ source: '192.0.2.0/24', source_port_range: '*' }), DAILY],
    'a removed allow-list entry': [event('ip_allow_list_entry.destroy')],
    'a ticketed allow-list entry': [event('ip_allow_list_entry.create', { ticket: 'IT-1' })],
    'a rare change with a ticket': [event('RegenerateKey', { change_request: 'CHG-1' })],
    'an everyday setting': [set('page_size', 50, 20), DAILY],
    'reading a control': [event('GetTrailStatus', { logging: false })],
    'deleting something that is no control': [event('DeleteObject')],
  },
});
