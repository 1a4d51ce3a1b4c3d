import { Command as Cmdk } from 'cmdk'
import { useEffect, useEffectEvent } from 'react'
import { matchesQuery } from '../../base/ui/matches-query.ts'
import { closeCommandPalette, usePalette } from '../../editor/view/palette-store.ts'
import { PaletteSearch, setQuery } from './palette-search.tsx'
import { type Command, giftCommands, useCommands } from './use-commands.ts'

const MAX_PER_GROUP = 30

function choose({ run }: Command): void {
  closeCommandPalette()
  run()
}

/** The groups that have a match. What is called so comes before what only mentions it, within a group and among them. */
function search(groups: Record<string, Command[]>, query: string) {
  const rank = ({ label, name = '' }: Command) => (matchesQuery(`${label} ${name}`, query) ? 0 : 1)
  return Object.entries(groups)
    .map(([heading, commands]) => ({
      heading,
      commands: commands
        .filter(({ label, name = '', keywords = '' }) => matchesQuery(`${label} ${name} ${keywords}`, query))
        .sort((a, b) => rank(a) - rank(b))
        .slice(0, MAX_PER_GROUP),
    }))
    .flatMap((group) => (group.commands[0] ? { ...group, rank: rank(group.commands[0]) } : []))
    .sort((a, b) => a.rank - b.rank)
}

export function CommandList() {
  const { query, gift } = usePalette()
  const commands = useCommands()
  const groups = search(gift ? giftCommands(gift) : commands, query)

  const honourEarlyEnter = useEffectEvent(() => {
    const first = groups[0]?.commands[0]
    if (first && usePalette.getState().isEntered) choose(first)
  })
  useEffect(() => honourEarlyEnter(), [])

  return (
    <Cmdk label="Command palette" shouldFilter={false} vimBindings={false} loop>
      <PaletteSearch>{(props) => <Cmdk.Input {...props} onValueChange={setQuery} />}</PaletteSearch>
      {groups.length === 0 && (
        <p className="wrap-anywhere px-4 py-8 text-center text-muted">
          {query ? `Nothing matches "${query}".` : 'This project has no agent that can have tools. Add one first.'}
        </p>
      )}
      <Cmdk.List label="Commands" hidden={groups.length === 0} className="max-h-96 scroll-py-2 overflow-y-auto p-1.5">
        {groups.map(({ heading, commands }) => (
          <Cmdk.Group
            key={heading}
            heading={<span className="block px-2.5 pt-2 pb-1 font-medium text-subtle text-xs">{heading}</span>}
          >
            {commands.map((command) => {
              const { label, name, hint } = command
              return (
                <Cmdk.Item
                  key={`${label} ${name} ${hint}`}
                  value={`${label} ${name} ${hint}`}
                  onSelect={() => choose(command)}
                  className="flex h-8 cursor-pointer items-center gap-2 rounded-md px-2.5 data-[selected=true]:bg-hover"
                >
                  <span className="truncate">{label}</span>
                  <span className="min-w-0 flex-1 truncate text-sm text-subtle">{name}</span>
                  <span className="max-w-1/2 truncate text-sm text-subtle">{hint}</span>
                </Cmdk.Item>
              )
            })}
          </Cmdk.Group>
        ))}
      </Cmdk.List>
    </Cmdk>
  )
}
