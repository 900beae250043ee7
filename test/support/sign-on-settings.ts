export const CLIENT = { client_id: 'invigil', client_secret: 'a secret, with +/= in it' };

/** For a stack whose provider will be started at this port. */
export const signOnSettings = (port: number) => ({
  INVIGIL_OIDC_ISSUER: `http://127.0.0.1:${port}`,
  INVIGIL_OIDC_CLIENT_ID: CLIENT.client_id,
  INVIGIL_OIDC_CLIENT_SECRET: CLIENT.client_secret,
  INVIGIL_OIDC_NAME: 'Corp ID',
  INVIGIL_OIDC_ROLES: 'soc=analyst,approver; it=admin',
});
