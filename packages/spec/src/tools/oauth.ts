import * as z from 'zod'
import { hostsSchema } from '../secrets/hosts.ts'
import { secretRefSchema } from '../secrets/secret-ref.ts'

export const oauthSchema = z.strictObject({
  grant: z.enum(['clientCredentials', 'authorizationCode']),
  tokenUrl: z.string(),
  authorizeUrl: z.string().optional(),
  clientId: z.string(),
  clientSecret: secretRefSchema.optional(),
  scopes: z.array(z.string()).optional(),
  /** The hosts that get the token. */
  hosts: hostsSchema.optional(),
})

export type OAuthSettings = z.infer<typeof oauthSchema>
