import { prismaAdapter } from 'better-auth/adapters/prisma'
import { betterAuth } from 'better-auth/minimal'
import { genericOAuth } from 'better-auth/plugins/generic-oauth'
import type { Db } from '../platform/database/database.ts'
import { PASSWORD_LENGTH } from './account-schemas.ts'
import type { AccountSettings } from './account-settings.ts'

export { isAPIError } from 'better-auth/api'
export { hashPassword } from 'better-auth/crypto'

/** Baton never calls the provider on a person's behalf, so it keeps none of their tokens. */
const NO_TOKENS = { accessToken: null, refreshToken: null, idToken: null }

/** Of better-auth's routes only the OIDC callback is served, so its own sign-up and the rest cannot be reached. */
export function createAuth(db: Db, secret: string, { publicUrl, oidc }: Partial<AccountSettings>) {
  const provider = oidc && {
    providerId: 'oidc',
    discoveryUrl: oidc.discoveryUrl,
    clientId: oidc.clientId,
    clientSecret: oidc.clientSecret,
    authentication: oidc.clientSecret ? ('basic' as const) : undefined,
    scopes: ['openid', 'email', 'profile'],
    requireIdTokenVerification: true,
    disableSignUp: true,
  }
  return betterAuth({
    // Without a public URL there is no OIDC, and this only says that cookies travel over plain HTTP.
    baseURL: publicUrl ?? 'http://localhost',
    secret,
    database: prismaAdapter(db, { provider: 'postgresql' }),
    telemetry: { enabled: false },
    logger: { level: 'error' },
    rateLimit: { enabled: false },
    advanced: { cookiePrefix: 'baton' },
    onAPIError: { errorURL: '/' },
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: PASSWORD_LENGTH.min,
      maxPasswordLength: PASSWORD_LENGTH.max,
    },
    account: {
      updateAccountOnSignIn: false,
      accountLinking: { trustedProviders: oidc?.trustsEmail ? ['oidc'] : [], updateUserInfoOnLink: true },
    },
    databaseHooks: {
      account: {
        create: {
          before: async (account) => ({ data: { ...account, ...NO_TOKENS } }),
          // Whoever joins through the provider has no more use for their invitation.
          after: async ({ userId }) => void (await db.oneTimeLink.deleteMany({ where: { userId } })),
        },
      },
    },
    plugins: provider ? [genericOAuth({ config: [provider] })] : [],
  })
}
