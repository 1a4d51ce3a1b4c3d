import type { Ability } from '../../access/actor.ts'
import type { AuditEntry } from '../../access/audit-log.ts'

/** A procedure's input, or a route's parameters with its `body`. Nothing has checked it yet. */
export type Input = Record<string, unknown>

/** Which field of the input leads to the project, and what that field holds. */
export type Locator = (input: Input) => [holds: 'id' | 'name' | 'run' | 'approval', value: unknown]

export type Rule = (
  | { for: 'anyone' | 'the route itself to check' | 'people' | 'admins' }
  /** For what all projects share: whoever has the ability in at least one. */
  | { for: 'any project'; ability: Ability }
  | { for: 'the project'; ability: Ability | ((input: Input) => Ability); locate: Locator }
) & {
  /** What the audit log says once it has succeeded, where no service says so itself. */
  audit?(input: Input): Omit<AuditEntry, 'projectId'>
  /** It stays open, so it is checked again while it does. */
  isStream?: true
}
