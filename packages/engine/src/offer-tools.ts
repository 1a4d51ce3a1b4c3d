import {
  hasArgument,
  memberName,
  own,
  type Tool,
  type ToolOffer,
  toolForMember,
  toolKind,
  uniqueName,
  type WithheldTool,
  withoutInputs,
} from '@baton/spec'
import { parametersOf } from './call-files.ts'
import type { Invocation } from './call-model.ts'
import type { Member } from './ports.ts'
import { offerReadFile } from './read-file-part.ts'
import { unmetCondition } from './scope-values.ts'

export interface Offers {
  tools: ToolOffer[]
  withheld: WithheldTool[]
  /** What the model is told of the tools that a fault keeps back. What a guard keeps back is none of its business. */
  missing: string[]
}

function memberOffer(name: string, tool: Tool, member: Member): ToolOffer {
  const settings = own(toolKind(tool).members?.(tool), member.name)
  const isBound = Object.keys({ ...tool.inputs, ...settings?.inputs }).length > 0
  return {
    name: memberName(member.name, settings),
    description: settings?.description || [tool.description, member.description].filter(Boolean).join('\n'),
    parameters: withoutInputs(member.parameters, toolForMember(tool, member.name).inputs),
    source: {
      tool: name,
      member: member.name,
      isRead: member.isRead,
      ...(isBound && { parameters: member.parameters }),
    },
  }
}

/** An input that fits no argument is mistyped or out of date, and would leave to the model what was meant to be bound. */
function strayInputReason(inputs: object | undefined, members: Member[]): string | undefined {
  const stray = Object.keys(inputs ?? {}).find(
    (name) => !members.some(({ parameters }) => hasArgument(parameters, name)),
  )
  return stray && `The bound input "${stray}" fits no argument. Correct it or remove it.`
}

/** Why a guard keeps a tool back now, if it does. */
function guardOf(invocation: Invocation, name: string, when: string | undefined): WithheldTool | undefined {
  const unmet = unmetCondition(invocation, when)
  if (!unmet) return undefined
  const reason = unmet.fault ? `Its guard could not be evaluated. ${unmet.fault}` : 'Its guard does not hold.'
  return { name, reason, when }
}

/** A fault's reason is for the trace. It holds addresses and a server's own words, which a system message must not. */
function withheldWhole(invocation: Invocation, name: string, tool: Tool, reason: string): Offers {
  const included = toolKind(tool).members?.(tool)
  const names = Object.entries(included ?? {}).flatMap(([member, settings]) =>
    unmetCondition(invocation, settings.availableWhen) ? [] : memberName(member, settings),
  )
  const what = included ? `${names.join(', ')} of the server ${name}` : `All tools of the server ${name}`
  const missing = included && names.length === 0 ? [] : [tool.description ? `${what}: ${tool.description}` : what]
  return { tools: [], withheld: [{ name, reason }], missing }
}

/** What one of an agent's tools stands for now, whether it is hidden or not. Its guards count if `heedsGuards`. */
export async function offersOf(invocation: Invocation, name: string, tool: Tool, heedsGuards = true): Promise<Offers> {
  const { run, signal, oauth } = invocation
  const guarded = heedsGuards && guardOf(invocation, name, tool.availableWhen)
  if (guarded) return { tools: [], withheld: [guarded], missing: [] }
  const kind = toolKind(tool)
  const unverified = kind.keepsFacts && run.state.remembered?.withheld
  if (unverified) return { tools: [], withheld: [{ name, reason: unverified }], missing: [] }
  if (!kind.members) {
    const description = tool.description || kind.defaultDescription(tool, run.project)
    const parameters = withoutInputs(parametersOf(invocation, tool), tool.inputs)
    return { tools: [{ name, description, parameters }], withheld: [], missing: [] }
  }
  const listed = await run.tools.members(tool, {
    signal,
    conversationId: run.conversationId,
    oauth: tool.oauth ?? oauth,
  })
  if ('error' in listed) return withheldWhole(invocation, name, tool, listed.error.message)
  const reason = strayInputReason(tool.inputs, listed.members)
  if (reason) return withheldWhole(invocation, name, tool, reason)

  const included = kind.members(tool)
  const offers: Offers = { tools: [], withheld: [], missing: [] }
  for (const wanted of included ? Object.keys(included) : listed.members.map((member) => member.name)) {
    const member = listed.members.find((candidate) => candidate.name === wanted)
    const settings = own(included, wanted)
    const fault = member && strayInputReason(settings?.inputs, [member])
    if (!member || fault) {
      offers.withheld.push({ name: wanted, reason: fault ?? `${name} does not list it any more.` })
      if (!unmetCondition(invocation, settings?.availableWhen)) offers.missing.push(memberName(wanted, settings))
      continue
    }
    const offer = memberOffer(name, tool, member)
    const withheld = heedsGuards && guardOf(invocation, offer.name, settings?.availableWhen)
    if (withheld) offers.withheld.push(withheld)
    else offers.tools.push(offer)
  }
  return offers
}

/**
 * A member whose name is also another tool's gets its own tool's name in front. Picked members count while they are
 * withheld too, so that a name does not pass from one server to another as they go down and come back.
 */
function withDistinctNames(offers: ToolOffer[], tools: Record<string, Tool>): ToolOffer[] {
  const absent = Object.entries(tools).flatMap(([name, tool]) =>
    Object.entries(toolKind(tool).members?.(tool) ?? {})
      .filter(([member]) => !offers.some(({ source }) => source?.tool === name && source.member === member))
      .map(([member, settings]) => memberName(member, settings)),
  )
  const names = [...offers.map(({ name }) => name), ...absent]
  const taken = new Set(names)
  return offers.map((offer) => {
    if (!offer.source || names.indexOf(offer.name) === names.lastIndexOf(offer.name)) return offer
    const name = uniqueName(`${offer.source.tool}_${offer.name}`, taken)
    taken.add(name)
    return { ...offer, name }
  })
}

/** The tools that an agent can call now, and those that it cannot. */
export async function offerTools(invocation: Invocation): Promise<Offers> {
  const all = await Promise.all(
    Object.entries(invocation.agent.tools).flatMap(([name, tool]) =>
      tool.hidden ? [] : offersOf(invocation, name, tool),
    ),
  )
  return {
    tools: withDistinctNames(
      [...all.flatMap(({ tools }) => tools), ...(await offerReadFile(invocation))],
      invocation.agent.tools,
    ),
    withheld: all.flatMap(({ withheld }) => withheld),
    missing: all.flatMap(({ missing }) => missing),
  }
}
