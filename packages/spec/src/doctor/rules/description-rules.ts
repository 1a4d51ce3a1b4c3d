import type { Project } from '../../document/project.ts'
import { behaviourOf, behaviours, describeAgent } from '../../document/resolve-agent.ts'
import { resourceOf } from '../../document/resource-of.ts'
import type { Tool } from '../../tools/index.ts'
import { toolKind, toolTarget } from '../../tools/tool-kinds.ts'
import { type Finding, findingAt } from '../finding.ts'
import { leadsToAgent, type OfferedTool, offeredTools } from '../offered-tools.ts'
import { areAlike, contentOf, namesSituation, readWording, type Wording, wordsOf } from '../wording.ts'

/** A longer description says enough to choose by, however it is put. */
const MAX_VAGUE_WORDS = 12
/** Comparing every pair would take seconds for an agent with thousands of tools. */
const MAX_COMPARED = 40

const WHY =
  'A model chooses a tool by its description, so it may call this one at the wrong time or never. Say when to call it: "Call this when someone asks…".'

/** Whether what the model gets for a tool with no description of its own is enough to choose by. */
function hasUsefulDefault(tool: Tool, project: Project): boolean {
  const kind = toolKind(tool)
  const target = toolTarget(tool)
  if (target !== undefined) {
    const description = describeAgent(project, target)?.trim()
    if (!description) return false
    const wording = readWording(description)
    return namesSituation(wording) || /[^\p{ASCII}\P{L}]/u.test(description)
  }
  if (kind.explainsItself) return true
  if (kind.members || kind.fillsVariables || kind.uses?.builtIns?.includes(resourceOf(tool)?.name ?? '')) return true
  // They differ if the function, connection or knowledge base is described.
  const bare = { format: project.format, name: project.name }
  return kind.defaultDescription(tool, project) !== kind.defaultDescription(tool, bare)
}

function isVague({ name, tool }: OfferedTool, wording: Wording, project: Project): boolean {
  if (wording.words.length > MAX_VAGUE_WORDS || !leadsToAgent(tool, project)) return false
  const hasSituation = namesSituation(wording)
  if (hasSituation && wording.words.length > 3) return false
  if (wording.isEnglish && !hasSituation) return true
  const target = toolTarget(tool) ?? ''
  const names = contentOf(wordsOf(`${name} ${target} ${behaviourOf(project, target)?.role ?? ''}`))
  return contentOf(wording.words).every((word) => names.includes(word))
}

/** A tool's wording lasts while the tool does, so an edit reads only the description that it changed. */
const wordings = new WeakMap<Tool, Wording>()

export function* descriptionRules(project: Project): Generator<Finding> {
  for (const [owner, behaviour] of behaviours(project)) {
    const described: [OfferedTool, Wording][] = []
    for (const offered of offeredTools(owner, behaviour)) {
      const { name, tool, description, guard } = offered
      const path = [...offered.path, 'description']
      const fallback = toolKind(tool).defaultDescription(tool, project)
      if (!description || description === fallback) {
        if (hasUsefulDefault(tool, project)) continue
        const message = `${name} still has its default description: "${fallback.slice(0, 200).replace(/\.$/, '')}".`
        yield findingAt(path, 'default-description', { message, why: WHY })
        continue
      }
      const wording = wordings.get(tool) ?? readWording(description)
      wordings.set(tool, wording)
      // Tools with different guards may never be on offer together.
      const [twin] =
        described.slice(-MAX_COMPARED).find(([other, its]) => other.guard === guard && areAlike(wording, its)) ?? []
      described.push([offered, wording])
      if (twin) {
        yield findingAt(path, 'similar-descriptions', {
          message: `${name} is described like ${twin.name}.`,
          why: 'The model cannot tell them apart, and will call either. Say in each what sets it apart, or remove one.',
        })
      } else if (isVague(offered, wording, project)) {
        const message = `The description of ${name} names no situation to call it in.`
        yield findingAt(path, 'vague-description', { message, why: WHY })
      }
    }
  }
}
