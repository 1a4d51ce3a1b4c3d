import { randomBytes, randomUUID } from 'node:crypto'
import { BatonError } from '@baton/spec'
import type { Db, Tx } from '../platform/database/database.ts'
import type { SecretBox } from '../platform/secret-box/secret-box.ts'
import { sha256 } from '../platform/sha256.ts'

const DAY_MS = 24 * 3600_000
const SET_UP = 'set-up.'

/** The token is in the fragment, which no server or proxy logs. */
const pathOf = (token: string) => `/welcome#${token}`

const spent = () =>
  new BatonError('link-expired', 'This link has been used, has expired or is cut short. Ask an admin for a new one.')

export interface Joining {
  token: string
  name: string
  /** Only the first admin chooses theirs. */
  email?: string
  passwordHash: string
}

/** Links that let their holder set a password: the first admin's, an invitation, or a reset. */
export class OneTimeLinks {
  constructor(
    private readonly db: Db,
    private readonly box: SecretBox,
  ) {}

  async needsSetUp(db: Tx = this.db): Promise<boolean> {
    return !(await db.user.findFirst({ select: { id: true } }))
  }

  /** It is stored nowhere, so a new database stays empty for a restore. It works only while there is nobody. */
  forSetUp(): string {
    const sealed = this.box.seal(String(Date.now() + DAY_MS), SET_UP)
    return pathOf(SET_UP + Buffer.from(sealed, 'base64').toString('hex'))
  }

  /** An invitation, or for someone who has joined, a reset. It replaces their last link. */
  async forPerson(userId: string) {
    const hasJoined = (await this.db.account.count({ where: { userId } })) > 0
    const token = randomBytes(24).toString('hex')
    const data = { hash: sha256(token), expiresAt: new Date(Date.now() + (hasJoined ? 1 : 7) * DAY_MS) }
    await this.db.oneTimeLink.upsert({ where: { userId }, create: { userId, ...data }, update: data })
    return { path: pathOf(token), hasJoined, expiresAt: data.expiresAt.toISOString() }
  }

  async read(token: string, db: Tx = this.db) {
    if (token.startsWith(SET_UP)) {
      if (!(await this.needsSetUp(db)))
        throw new BatonError('link-expired', 'Baton has its first admin already. Sign in.')
      if (this.expiryOf(token) > Date.now()) return { kind: 'set-up' as const, user: null }
      throw new BatonError('link-expired', 'This link has expired or is cut short. Start Baton again for a new one.')
    }
    const link = await db.oneTimeLink.findUnique({
      where: { hash: sha256(token), expiresAt: { gt: new Date() } },
      include: { user: { include: { _count: { select: { accounts: true } } } } },
    })
    if (!link) throw spent()
    const { id, name, email, _count } = link.user
    return { kind: _count.accounts > 0 ? ('reset' as const) : ('invitation' as const), user: { id, name, email } }
  }

  /** Spends the link, sets the password and ends the person's sessions. */
  redeem({ token, name, email, passwordHash: password }: Joining) {
    return this.db.$transaction(async (tx) => {
      await lockPeople(tx)
      const { kind, user: invited } = await this.read(token, tx)
      const address = invited?.email ?? email
      if (!address) throw new BatonError('invalid-request', 'Give your email address.')
      const user = await tx.user.upsert({
        where: { email: address },
        create: { id: randomUUID(), name, email: address, isAdmin: true },
        update: { name },
      })
      const userId = user.id
      const way = { providerId: 'credential', accountId: userId }
      await tx.account.upsert({
        where: { providerId_accountId: way },
        create: { id: randomUUID(), userId, ...way, password },
        update: { password },
      })
      await tx.oneTimeLink.deleteMany({ where: { userId } })
      await tx.session.deleteMany({ where: { userId } })
      return { kind, user }
    })
  }

  private expiryOf(token: string): number {
    try {
      return Number(this.box.open(Buffer.from(token.slice(SET_UP.length), 'hex').toString('base64'), SET_UP))
    } catch {
      return 0
    }
  }
}

/** Changes that depend on who else there is take turns. Reading goes on. */
export const lockPeople = (tx: Tx) => tx.$executeRaw`LOCK "User" IN SHARE ROW EXCLUSIVE MODE`
