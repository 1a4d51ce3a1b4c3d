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

async function offersOf({ run, signal, oauth }: Invocation, name: string, tool: Tool): Promise<Offers> {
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
  return {
    tools: listed.members.flatMap((member) =>
      !included || own(included, member.name) ? memberOffer(name, tool, member) : [],
    ),
    withheld: missing.map((member) => ({ name: member, reason: `${name} does not list it any more.` })),
  }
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
    Object.entries(invocation.agent.tools).map(([name, tool]) => offersOf(invocation, name, tool)),
  )
  return {
    tools: withDistinctNames(all.flatMap(({ tools }) => tools)),
    withheld: all.flatMap(({ withheld }) => withheld),
  }
}
