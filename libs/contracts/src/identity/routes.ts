import { z } from 'zod';
import { me, role } from '../api/access';
import { byId, label, page, pageQuery } from '../api/fields';
import { route } from '../api/route';
import { agent, emailAddress, group, newUser, password, user } from './accounts';

const service = 'identity';
const named = z.strictObject({ name: label });
const membership = byId.extend({ userId: z.uuid() });

export const identityRoutes = {
  login: route({
    service,
    method: 'POST',
    path: '/auth/login',
    summary: 'Sign in',
    access: 'public',
    body: z.object({ email: emailAddress, password: z.string().max(1024) }),
    reply: z.object({ token: z.string() }),
    signsIn: true,
  }),
  logout: route({
    service,
    method: 'POST',
    path: '/auth/logout',
    summary: 'End this sign-in',
    access: ['person'],
  }),
  getMe: route({
    service,
    method: 'GET',
    path: '/me',
    summary: 'Say whose token this is',
    access: ['person', 'agent'],
    reply: me,
  }),
  createUser: route({
    service,
    method: 'POST',
    path: '/users',
    summary: 'Add a person',
    access: ['admin'],
    body: newUser,
    reply: user,
    creates: true,
  }),
  listUsers: route({
    service,
    method: 'GET',
    path: '/users',
    summary: 'List people',
    access: ['instructor'],
    query: pageQuery.extend({
      groupId: z.uuid().optional(),
      email: emailAddress.optional(),
      search: z.string().max(254).optional().describe('Part of a name or address, in any case.'),
    }),
    reply: page(user),
  }),
  updateUser: route({
    service,
    method: 'PATCH',
    path: '/users/:id',
    summary: "Change a person's name, roles or password",
    access: ['admin'],
    params: byId,
    body: z.strictObject({ name: label, roles: z.array(role).min(1), password }).partial(),
    reply: user,
  }),
  createGroup: route({
    service,
    method: 'POST',
    path: '/groups',
    summary: 'Add a group',
    access: ['admin'],
    body: named,
    reply: group,
    creates: true,
  }),
  listGroups: route({
    service,
    method: 'GET',
    path: '/groups',
    summary: 'List groups',
    access: ['instructor'],
    query: pageQuery,
    reply: page(group),
  }),
  addMember: route({
    service,
    method: 'PUT',
    path: '/groups/:id/members/:userId',
    summary: 'Put a person in a group',
    access: ['admin'],
    params: membership,
  }),
  removeMember: route({
    service,
    method: 'DELETE',
    path: '/groups/:id/members/:userId',
    summary: 'Take a person out of a group',
    access: ['admin'],
    params: membership,
  }),
  createAgent: route({
    service,
    method: 'POST',
    path: '/agents',
    summary: 'Add an agent, and show its token once',
    access: ['admin'],
    body: named,
    reply: agent.extend({ token: z.string() }),
    creates: true,
  }),
  listAgents: route({
    service,
    method: 'GET',
    path: '/agents',
    summary: 'List agents',
    access: ['approver', 'examiner'],
    query: pageQuery,
    reply: page(agent.extend({ hasToken: z.boolean() })),
  }),
  revokeAgent: route({
    service,
    method: 'DELETE',
    path: '/agents/:id/token',
    summary: "Revoke an agent's token",
    access: ['admin'],
    params: byId,
  }),
};
