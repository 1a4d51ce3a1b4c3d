import type { IncomingHttpHeaders } from 'node:http'
import { type Ability, type Actor, abilitiesOf, LOCAL_ACTOR } from './actor.ts'

export type { Ability, Actor }

export interface AuditEntry {
  /** A noun and what became of it, such as `version.published` or `version.restored`. */
  action: `${string}.${string}`
  projectId?: string
  /** What it was done to, as people would name it: "version 3". Never a secret. */
  subject?: string
  detail?: string
}

/** What accounts mode adds. */
interface Accounts {
  actorOf(headers: IncomingHttpHeaders): Promise<Actor | undefined>
  audit: { record(actor: Actor, entry: AuditEntry): Promise<void> }
}

/** Who is asking, and what they may do. In local mode, everyone is the local user and may do anything. */
export class Access {
  constructor(
    /** The origin of BATON_PUBLIC_URL, with no slash at its end. Accounts may be on without one. */
    readonly publicUrl?: string,
    private readonly accounts?: Accounts,
  ) {}

  get hasAccounts(): boolean {
    return this.accounts !== undefined
  }

  /** By the API key in `Authorization`, or else the session cookie. Undefined for a stranger. */
  async actorOf(headers: IncomingHttpHeaders): Promise<Actor | undefined> {
    return this.accounts ? this.accounts.actorOf(headers) : LOCAL_ACTOR
  }

  may(actor: Actor | undefined, ability: Ability, projectId: string): boolean {
    return actor !== undefined && abilitiesOf(actor, projectId).includes(ability)
  }

  /** Call it after the change, and outside its transaction. Local mode keeps no log. */
  async audit(actor: Actor, entry: AuditEntry): Promise<void> {
    await this.accounts?.audit.record(actor, entry)
  }
}
