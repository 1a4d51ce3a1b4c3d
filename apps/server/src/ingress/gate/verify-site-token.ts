import { BatonError } from '@baton/spec'
import { errors, jwtVerify } from 'jose'

const CLOCK_TOLERANCE_SECONDS = 5

/** The claims of a JWT that the embedding site has signed for its user. */
export async function verifySiteToken(token: string | undefined, secret: string) {
  const refusal = (message: string) => new BatonError('invalid-token', message)
  if (!token) throw refusal('This agent needs a signed token. Send it as "Authorization: Bearer <token>".')
  const { payload } = await jwtVerify(token, new TextEncoder().encode(secret), {
    algorithms: ['HS256'],
    requiredClaims: ['sub', 'exp'],
    clockTolerance: CLOCK_TOLERANCE_SECONDS,
  }).catch((error) => {
    if (error instanceof errors.JWTExpired) throw refusal('The token has expired. Get a new one.')
    if (!(error instanceof errors.JOSEError)) throw error
    throw refusal(
      `The token was refused: ${error.message}. Sign it with HS256 and the token secret, with "sub" and "exp".`,
    )
  })
  const { sub } = payload
  if (typeof sub !== 'string' || !sub) throw refusal('The token\'s "sub" must be the user\'s id, as text.')
  return { ...payload, sub }
}
