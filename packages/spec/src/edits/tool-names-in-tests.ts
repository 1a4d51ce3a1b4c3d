import type { Project } from '../document/project.ts'
import type { Owner } from '../document/resolve-agent.ts'
import { own } from '../own.ts'
import type { TestCase } from '../tests/test-case.ts'
import { setupsOf, toolOfCall } from '../tests/test-setups.ts'
import { hasUnlistedMembers, offeredNames, toolsOfTest } from '../tests/tools-of-test.ts'
import type { PlacedTool } from '../tools/call-settings.ts'
import type { Tool } from '../tools/index.ts'
import { toolKind } from '../tools/tool-kinds.ts'
import { withKeyRenamed } from './named-records.ts'

type Tools = Record<string, Tool>

/** An edit of one owner's tools. `from` and `to` are the edited tool's key before and after it. */
export interface ToolsEdit {
  owner: Owner
  before: Tools
  after: Tools
  from: string
  to: string
}

const ownerKey = ({ section, name }: Owner) => `${section}.${name}`

function namesOffered(placed: PlacedTool[]): Set<string> {
  const byOwner = new Map<string, Tools>()
  for (const { owner, name, tool } of placed)
    byOwner.set(ownerKey(owner), { ...byOwner.get(ownerKey(owner)), [name]: tool })
  return new Set([...byOwner.values()].flatMap(offeredNames).map(({ name }) => name))
}

function namesUsed(test: TestCase): string[] {
  return [...setupsOf(test)].flatMap(([, { approvals, results, expect }]) => [
    ...Object.keys({ ...approvals, ...results }),
    ...(expect?.calls ?? []).map(toolOfCall),
    ...(expect?.neverCalls ?? []),
  ])
}

/** What the test fixes, answers or forbids under `from` now holds under `to`, and with `keeps` under both. */
function carryOver(test: TestCase, from: string, to: string, keeps: boolean): void {
  for (const [, setup] of setupsOf(test)) {
    for (const key of ['approvals', 'results'] as const) {
      const value = own<unknown>(setup[key], from)
      if (value === undefined) continue
      const entries = keeps ? { [to]: value, ...setup[key] } : withKeyRenamed<unknown>(setup[key], from, to)
      Object.assign(setup, { [key]: entries })
    }
  }
  for (const [, { expect }] of setupsOf(test)) {
    if (!expect?.neverCalls?.includes(from)) continue
    expect.neverCalls = [
      ...new Set(expect.neverCalls.flatMap((name) => (name !== from ? name : keeps ? [from, to] : to))),
    ]
  }
}

function renameCalls(test: TestCase, from: string, to: string): void {
  for (const [, { expect }] of setupsOf(test)) {
    if (!expect?.calls?.some((call) => toolOfCall(call) === from)) continue
    const renamed = expect.calls.map((call) =>
      toolOfCall(call) !== from ? call : typeof call === 'string' ? to : { ...call, tool: to },
    )
    expect.calls = [...new Set(renamed)]
  }
}

/**
 * Follows an edit that has changed what a model calls a tool. A test goes by names, and another tool that it reaches may
 * still have the old one. Then what the test fixes, answers or forbids holds for both, so that no rename lets a real call out.
 */
export function followToolNames(project: Project, { owner, before, after, from, to }: ToolsEdit): void {
  if (!project.tests) return
  const now = offeredNames(after)
  const renames = offeredNames(before).flatMap(({ tool, member, name }) => {
    const next = now.find((one) => one.tool === (tool === from ? to : tool) && one.member === member)
    return next && next.name !== name ? { old: name, next: next.name, isMember: member !== undefined } : []
  })
  const edited = own(after, to)
  const isServerRenamed = from !== to && edited && toolKind(edited).members
  if (renames.length === 0 && !isServerRenamed) return

  for (const test of Object.values(project.tests)) {
    const tools = toolsOfTest(project, test)
    const offered = namesOffered(tools)
    const isReached = tools.some((tool) => ownerKey(tool.owner) === ownerKey(owner))
    // Only its server knows the names of a tool that takes all members.
    const hasUnknownNames = tools.some(hasUnlistedMembers)
    for (const { old, next, isMember } of renames) {
      if (offered.has(old) && !isReached) continue
      carryOver(test, old, next, offered.has(old) || (isMember && hasUnknownNames))
      if (!offered.has(old)) renameCalls(test, old, next)
    }
    if (!isServerRenamed || !isReached || !hasUnknownNames) continue
    // Such a name may have the tool's key in front, or be the server's own.
    for (const name of new Set(namesUsed(test))) {
      if (name.startsWith(`${from}_`) && !offered.has(name)) carryOver(test, name, to + name.slice(from.length), true)
    }
  }
}
