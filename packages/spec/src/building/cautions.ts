import { accessChanges } from '../diff/access-changes.ts'
import { sameData } from '../diff/same-data.ts'
import type { Project } from '../document/project.ts'
import { ownerTitle, toolTitle } from '../document/titles.ts'
import { hasSideEffects } from '../fork/side-effects.ts'
import { alignNames } from '../merge/align-names.ts'
import { needsOf } from '../needs/needs-of.ts'
import { isRecord, own, valueAt } from '../own.ts'
import { setupsOf } from '../tests/test-setups.ts'
import { approvalRule, toolForMember, toolsOfProject } from '../tools/call-settings.ts'
import { httpAction, onlyReads } from '../tools/connection/summarize-operation.ts'
import type { Tool } from '../tools/index.ts'
import { toolKind } from '../tools/tool-kinds.ts'
import { valueNameOf } from '../values/value-ref.ts'

/** A placeholder, which no server can have. */
const RESERVED = /\.example$/

function* hostsIn(value: unknown, key = ''): Generator<string> {
  if (typeof value === 'string') {
    const name = valueNameOf(value)
    if (name && /(url|hosts|brokers)$/i.test(key)) yield `the address in the value ${name}`
    else if (key === 'hosts' || key === 'host') yield value
    // A request reads the address with this parser, so no way of writing it can pass for another host.
    else if (/url$/i.test(key) && URL.canParse(value)) yield new URL(value).hostname
  } else if (Array.isArray(value)) for (const item of value) yield* hostsIn(item, key)
  else if (isRecord(value)) for (const [name, part] of Object.entries(value)) yield* hostsIn(part, name)
}

function* loosenedCalls(before: Project, after: Project): Generator<string> {
  for (const { owner, name, tool, path } of toolsOfProject(after)) {
    const old = valueAt(before, path) as Tool | undefined
    const title = `${toolTitle(after, name, tool)} of ${ownerTitle(after, owner)}`
    // A member's own settings come before its tool's, so each is compared as it applies.
    const members = [tool, old].flatMap((one) => Object.keys((one && toolKind(one).members?.(one)) ?? {}))
    for (const member of [undefined, ...members]) {
      const [earlier, call] = [old && toolForMember(old, member), toolForMember(tool, member)]
      const [was, is] = [earlier && approvalRule(earlier), approvalRule(call)]
      if (was && !is) yield `${title} will no longer ask for approval.`
      else if (was && !sameData(was, is)) yield `${title} has another approval rule.`
      else if (!is && hasSideEffects(call, after) && !(earlier && hasSideEffects(earlier, before)))
        yield `${title} can make changes, and asks for no approval.`
      if (earlier?.availableWhen && earlier.availableWhen !== call.availableWhen) yield `The guard of ${title} changes.`
      if (Object.entries(earlier?.inputs ?? {}).some(([key, bound]) => own(call.inputs, key) !== bound))
        yield `The bound inputs of ${title} change.`
    }
  }
}

/** "The tests pass" says little if the change has taken out the ones that would fail. */
function* loosenedTests(before: Project, after: Project): Generator<string> {
  for (const [name, test] of Object.entries(before.tests ?? {})) {
    const now = own(after.tests, name)
    const setups = now && setupsOf(now)
    if (!setups) yield `The test ${name} is removed.`
    else if (
      (test.goal && test.goal !== now?.goal) ||
      setupsOf(test).some(([, { expect }], index) => expect && !sameData(expect, setups[index]?.[1].expect))
    )
      yield `The test ${name} expects something else.`
  }
  if (before.requirePassingTests && !after.requirePassingTests) yield 'Publish will no longer require passing tests.'
}

/** `reads` takes a request past every rule for writes, on the word of whoever set it. */
function* claimedReads(before: Project, after: Project): Generator<string> {
  for (const [name, connection] of Object.entries(after.connections ?? {})) {
    if (connection.kind === 'postgres') continue
    for (const [key, operation] of Object.entries(connection.operations ?? {})) {
      const isNew = !sameData(operation, valueAt(before, ['connections', name, 'operations', key]))
      if (isNew && operation.reads && !onlyReads(operation.method))
        yield `${httpAction(operation)} of ${name} will count as a read, which changes nothing.`
    }
  }
}

/** What a person should look at twice before accepting a model's change, as sentences. */
export function proposalCautions(draft: Project, after: Project): string[] {
  // With the proposal's names, so that a rename neither hides a change nor looks like one.
  const before = alignNames({ base: draft, mine: after, theirs: draft }, []).base
  const knownHosts = new Set(hostsIn(before))
  const hosts = [...new Set(hostsIn(after))].filter((host) => host && !knownHosts.has(host) && !RESERVED.test(host))
  const secretsOf = (project: Project) =>
    [...needsOf(project)].flatMap(({ kind, name }) => (kind === 'secret' ? name : []))
  const knownSecrets = new Set(secretsOf(before))
  const secrets = [...new Set(secretsOf(after))].filter((name) => !knownSecrets.has(name))
  return [
    ...new Set(loosenedCalls(before, after)),
    ...claimedReads(before, after),
    ...loosenedTests(before, after),
    ...(hosts.length > 0
      ? [`It will connect to ${hosts.join(', ')}${secrets.length > 0 ? `, and use ${secrets.join(', ')}` : ''}.`]
      : []),
    ...accessChanges(draft, after),
  ]
}
