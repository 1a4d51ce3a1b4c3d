import { linksOf, type Project, reachableAgents } from '@baton/spec'

const CARD = { width: 112, height: 26 }
const PITCH = { x: 144, y: 38 }
const FRAME = { width: 440, height: 104 }
const MAX_LABEL_LENGTH = 20

/** Each agent stands one column after its caller, and each column is centred on y = 0. */
function place(project: Project): Map<string, { x: number; y: number }> {
  const names = Object.keys(project.agents ?? {})
  const called = new Set(names.flatMap((name) => linksOf(project, name).map(({ to }) => to)))
  const depths = new Map<string, number>()
  for (const root of names.filter((name) => !called.has(name))) {
    for (const [name, caller] of reachableAgents(project, root)) {
      depths.set(name, caller === undefined ? 0 : (depths.get(caller) ?? 0) + 1)
    }
  }
  const lastDepth = Math.max(...depths.values())
  return new Map(
    [...depths].map(([name, depth]) => {
      const column = [...depths.keys()].filter((other) => depths.get(other) === depth)
      return [
        name,
        { x: (depth - lastDepth / 2) * PITCH.x, y: (column.indexOf(name) - (column.length - 1) / 2) * PITCH.y },
      ]
    }),
  )
}

/** A thumbnail of who delegates to whom in a small project. */
export function TeamSketch({ project }: { project: Project }) {
  const cards = place(project)
  const width = Math.max(FRAME.width, ...[...cards.values()].map(({ x }) => 2 * x + PITCH.x))
  const height = Math.max(FRAME.height, ...[...cards.values()].map(({ y }) => 2 * y + PITCH.y))

  return (
    <svg aria-hidden="true" viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`} className="size-full">
      {[...cards].flatMap(([name, from]) =>
        linksOf(project, name).map(({ name: tool, to: target }) => {
          const to = cards.get(target) ?? from
          const middle = (from.x + to.x) / 2
          return (
            <path
              key={`${name} ${tool}`}
              d={`M${from.x + CARD.width / 2} ${from.y}C${middle} ${from.y} ${middle} ${to.y} ${to.x - CARD.width / 2} ${to.y}`}
              strokeDasharray="3 2"
              className="fill-none stroke-edge"
            />
          )
        }),
      )}
      {[...cards].map(([name, { x, y }]) => (
        <g key={name} transform={`translate(${x - CARD.width / 2} ${y})`}>
          <rect {...CARD} y={-CARD.height / 2} rx={6} className="fill-surface stroke-line-strong" />
          <rect x={7} y={-2.5} width={5} height={5} rx={1.5} className="fill-agent-solid" />
          <text x={17} y={3} fontSize={8.5} className="fill-fg font-medium">
            {name.length > MAX_LABEL_LENGTH ? `${name.slice(0, MAX_LABEL_LENGTH - 1)}…` : name}
          </text>
        </g>
      ))}
    </svg>
  )
}
