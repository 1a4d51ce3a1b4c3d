import { own, triggerPath } from '@baton/spec'
import { CircleAlert, Plus } from 'lucide-react'
import { memo } from 'react'
import { useShallow } from 'zustand/shallow'
import { useDocument } from '../../document/document-store.ts'
import { cn } from '../../ui/cn.ts'
import { IconButton } from '../../ui/icon-button.tsx'
import { useBuilderSearch } from '../builder/builder-view.ts'
import { dragProps } from '../canvas/palette-drag.ts'
import { openDialog } from '../dialogs/dialog-store.ts'
import { problemsIn } from '../problems/problem-index.ts'
import { matchesQuery, type TreeKind, treeItems } from './tree-items.ts'
import { useGoTo } from './use-go-to.ts'

const SECTIONS = {
  trigger: { title: 'Triggers', dot: 'bg-trigger-solid' },
  agent: { title: 'Agents', dot: 'bg-agent-solid' },
  definition: { title: 'Definitions', dot: 'border-[1.5px] border-agent-solid' },
}

interface RowProps {
  kind: TreeKind
  name: string
  isCurrent: boolean
  /** Tab stops at one row of a section; the arrow keys reach the others. */
  isTabStop: boolean
  onOpen: (kind: TreeKind, name: string) => void
}

const Row = memo(function Row({ kind, name, isCurrent, isTabStop, onOpen }: RowProps) {
  const hasProblems = useDocument((project) => problemsIn(project, `${kind}s.${name}`).length > 0)
  const label = useDocument((project) => {
    const trigger = kind === 'trigger' ? own(project.triggers, name) : undefined
    return (trigger && triggerPath(trigger)) ?? name
  })
  return (
    <li className="[contain-intrinsic-size:auto_28px] [content-visibility:auto]">
      <button
        type="button"
        data-tree-row
        title={label}
        aria-current={isCurrent || undefined}
        tabIndex={isTabStop ? 0 : -1}
        onClick={() => onOpen(kind, name)}
        {...(kind === 'definition' && dragProps({ type: 'agent', definition: name }))}
        className="flex h-7 w-full items-center gap-2 rounded-md px-2 text-start -outline-offset-2 hover:bg-hover aria-[current]:bg-active aria-[current]:font-medium"
      >
        <span aria-hidden className={cn('size-2 shrink-0 rounded-[3px]', SECTIONS[kind].dot)} />
        <span className="flex-1 truncate">{label}</span>
        {hasProblems && <CircleAlert aria-label="has problems" className="size-3.5 shrink-0 text-danger" />}
      </button>
    </li>
  )
})

export function TreeSection({ kind, query }: { kind: TreeKind; query: string }) {
  const { title } = SECTIONS[kind]
  const names = useDocument(
    useShallow((project) =>
      treeItems(project, kind)
        .filter(({ label, keywords }) => matchesQuery(`${label} ${keywords}`, query))
        .map(({ name }) => name),
    ),
  )
  const current = useBuilderSearch(({ select }) => (select?.startsWith(`${kind}s.`) ? select.split('.')[1] : undefined))
  const tabStop = current !== undefined && names.includes(current) ? current : names[0]
  const goTo = useGoTo()
  return (
    <section aria-label={title}>
      <div className="flex h-7 items-center justify-between ps-2">
        <h2 className="font-semibold text-muted text-xs">{title}</h2>
        <IconButton label={`New ${kind}`} size="xs" onClick={() => openDialog({ type: `add-${kind}` })}>
          <Plus />
        </IconButton>
      </div>
      {names.length === 0 ? (
        <p className="px-2 py-1 text-sm text-subtle">{query.trim() ? 'No match' : 'None yet'}</p>
      ) : (
        <ul>
          {names.map((name) => (
            <Row
              key={name}
              kind={kind}
              name={name}
              isCurrent={name === current}
              isTabStop={name === tabStop}
              onOpen={goTo}
            />
          ))}
        </ul>
      )}
    </section>
  )
}
