import { agentTitle, linksOf, type Project, reachableAgents, toolTitle } from '@baton/spec'
import type { ReactNode } from 'react'
import { Avatar } from '../../base/look/avatar.tsx'
import { lookOf } from '../../base/look/look-of.ts'

interface Member {
  key: string
  title: string
  avatar?: ReactNode
  /** The key of the member that calls it. */
  caller?: string
}

/** Each agent stands one column after its caller. An agent that works alone is shown with its tools. */
function columnsOf(project: Project): Member[][] {
  const agents = Object.entries(project.agents ?? {})
  const called = new Set(agents.flatMap(([name]) => linksOf(project, name).map(({ to }) => to)))
  const columns: Member[][] = []
  function add(member: Member): void {
    const depth = columns.findIndex((column) => column.some(({ key }) => key === member.caller)) + 1
    columns[depth] = [...(columns[depth] ?? []), member]
  }
  for (const [root, agent] of agents.filter(([name]) => !called.has(name))) {
    for (const [name, caller] of reachableAgents(project, root)) {
      const avatar = <Avatar size="sm" {...lookOf(project, { section: 'agents', name })} />
      add({ key: name, title: agentTitle(project, name), avatar, caller })
    }
    const tools = agents.length === 1 && 'tools' in agent ? agent.tools : undefined
    for (const [name, tool] of Object.entries(tools ?? {})) {
      add({ key: `${root}.${name}`, title: toolTitle(project, name, tool), caller: root })
    }
  }
  return columns
}

/** In percent of the sketch's width. */
const GAP = 7

/** A thumbnail of who works with whom in a small project. */
export function TeamSketch({ project }: { project: Project }) {
  const columns = columnsOf(project)
  const width = (100 - GAP * (columns.length - 1)) / columns.length
  const members = columns.flatMap((column, depth) =>
    column.map((member, row) => ({ ...member, x: depth * (width + GAP), y: (100 * (row + 0.5)) / column.length })),
  )
  return (
    <div aria-hidden className="relative size-full">
      <svg aria-hidden="true" viewBox="0 0 100 100" preserveAspectRatio="none" className="size-full">
        {members.map(({ key, caller, x, y }) => {
          const from = members.find((member) => member.key === caller)
          const bend = x - GAP / 2
          return (
            from && (
              <path
                key={key}
                d={`M${x - GAP} ${from.y}C${bend} ${from.y} ${bend} ${y} ${x} ${y}`}
                vectorEffect="non-scaling-stroke"
                className="fill-none stroke-edge"
              />
            )
          )
        })}
      </svg>
      {members.map(({ key, title, avatar, x, y }) => (
        <div
          key={key}
          style={{ left: `${x}%`, top: `${y}%`, width: `${width}%` }}
          className={`absolute flex -translate-y-1/2 items-center gap-1.5 rounded-lg border px-1.5 font-medium text-[0.625rem] leading-3 ${avatar ? 'h-9 border-line-strong bg-surface shadow-card' : 'h-5 justify-center border-transparent bg-tool-soft text-tool'}`}
        >
          {avatar}
          <span className="line-clamp-2">{title}</span>
        </div>
      ))}
    </div>
  )
}
