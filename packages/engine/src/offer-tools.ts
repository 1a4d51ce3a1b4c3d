import {
  MAX_NAME_LENGTH,
  own,
  type Tool,
  type ToolOffer,
  toolForMember,
  toolKind,
  uniqueName,
  type WithheldTool,
  withoutInputs,
} from '@baton/spec'
import type { Invocation } from './call-model.ts'
import type { Member } from './ports.ts'
import { unmetCondition } from './scope-values.ts'

export interface Offers {
  tools: ToolOffer[]
  withheld: WithheldTool[]
}

/** What every model server accepts as a tool's name. */
const plainName = (name: string) => name.replace(/[^\w-]/g, '_').slice(0, MAX_NAME_LENGTH)

function memberOffer(name: string, tool: Tool, member: Member): ToolOffer {
  const settings = own(toolKind(tool).members?.(tool), member.name)
  return {
    name: settings?.name ?? plainName(member.name),
    description: settings?.description || [tool.description, member.description].filter(Boolean).join('\n'),
    parameters: withoutInputs(member.parameters, toolForMember(tool, member.name).inputs),
    source: { tool: name, member: member.name, isRead: member.isRead },
  }
}

/** Why a guard keeps a tool back now, if it does. */
function guardOf(invocation: Invocation, name: string, when: string | undefined): WithheldTool | undefined {
  const unmet = unmetCondition(invocation, when)
  if (!unmet) return undefined
  const reason = unmet.fault ? `Its guard could not be evaluated. ${unmet.fault}` : 'Its guard does not hold.'
  return { name, reason, when }
}

/** What one of an agent's tools stands for now, whether it is hidden or not. */
export async function offersOf(invocation: Invocation, name: string, tool: Tool): Promise<Offers> {
  const { run, signal, oauth } = invocation
  const guarded = guardOf(invocation, name, tool.availableWhen)
  if (guarded) return { tools: [], withheld: [guarded] }
  const kind = toolKind(tool)
  if (!kind.members) {
    const description = tool.description || kind.defaultDescription(tool, run.project)
    const parameters = withoutInputs(kind.parameters(tool, run.project), tool.inputs)
    return { tools: [{ name, description, parameters }], withheld: [] }
  }
  const listed = await run.tools.members(tool, { signal, oauth: tool.oauth ?? oauth })
  if ('error' in listed) return { tools: [], withheld: [{ name, reason: listed.error.message }] }
  const included = kind.members(tool)
  const missing = Object.keys(included ?? {}).filter(
    (wanted) => !listed.members.some((member) => member.name === wanted),
  )
  const offers: Offers = {
    tools: [],
    withheld: missing.map((member) => ({ name: member, reason: `${name} does not list it any more.` })),
  }
  for (const member of listed.members) {
    const settings = own(included, member.name)
    if (included && !settings) continue
    const offer = memberOffer(name, tool, member)
    const withheld = guardOf(invocation, offer.name, settings?.availableWhen)
    if (withheld) offers.withheld.push(withheld)
    else offers.tools.push(offer)
  }
  return offers
}

/** A member whose name is also another tool's gets its own tool's name in front. */
function withDistinctNames(offers: ToolOffer[]): ToolOffer[] {
  const names = offers.map(({ name }) => name)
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
    tools: withDistinctNames(all.flatMap(({ tools }) => tools)),
    withheld: all.flatMap(({ withheld }) => withheld),
  }
}
