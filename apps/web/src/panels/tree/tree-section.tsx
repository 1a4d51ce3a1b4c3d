import { isResourceSection, own } from '@baton/spec'
import { CircleAlert, Plus } from 'lucide-react'
import { memo } from 'react'
import { useShallow } from 'zustand/shallow'
import { cn } from '../../base/ui/cn.ts'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { matchesQuery } from '../../base/ui/matches-query.ts'
import { useDocument } from '../../editor/document/document-store.ts'
import { useProblemsIn } from '../../editor/problems/problems-store.ts'
import { useBuilderSearch } from '../../editor/view/builder-view.ts'
import { openDialog } from '../../editor/view/dialog-store.ts'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import { RESOURCE_FACES } from '../../kinds/faces.ts'
import { dragProps } from '../canvas/palette-drag.ts'
import { nounOf, type TreeSectionName, treeItems, triggerLabel } from './tree-items.ts'
import { useGoTo } from './use-go-to.ts'

const SECTIONS = {
  triggers: { title: 'Triggers', add: 'add-trigger', dot: 'bg-trigger-solid' },
  agents: { title: 'Agents', add: 'add-agent', dot: 'bg-agent-solid' },
  definitions: { title: 'Definitions', add: 'add-definition', dot: 'border-[1.5px] border-agent-solid' },
} as const

function lookOf(section: TreeSectionName) {
  if (!isResourceSection(section)) return { ...SECTIONS[section], request: { type: SECTIONS[section].add } }
  return {
    title: RESOURCE_FACES[section].title,
    dot: 'bg-tool-solid',
    request: { type: 'add-resource', section } as const,
  }
}

interface RowProps {
  section: TreeSectionName
  name: string
  isCurrent: boolean
  /** Tab stops at one row of a section; the arrow keys reach the others. */
  isTabStop: boolean
  onOpen: (section: TreeSectionName, name: string) => void
}

const Row = memo(function Row({ section, name, isCurrent, isTabStop, onOpen }: RowProps) {
  const hasProblems = useProblemsIn(`${section}.${name}`).length > 0
  const label = useDocument((project) => {
    const trigger = section === 'triggers' ? own(project.triggers, name) : undefined
    return trigger ? triggerLabel(name, trigger) : name
  })
  return (
    <li className="[contain-intrinsic-size:auto_28px] [content-visibility:auto]">
      <button
        type="button"
        data-tree-row
        data-name={name}
        title={label}
        aria-current={isCurrent || undefined}
        tabIndex={isTabStop ? 0 : -1}
        onClick={() => onOpen(section, name)}
        {...(section === 'definitions' && dragProps({ type: 'agent', definition: name }))}
        className="flex h-7 w-full items-center gap-2 rounded-md px-2 text-start -outline-offset-2 hover:bg-hover aria-[current]:bg-active aria-[current]:font-medium"
      >
        <span aria-hidden className={cn('size-2 shrink-0 rounded-[3px]', lookOf(section).dot)} />
        <span className="flex-1 truncate">{label}</span>
        {hasProblems && <CircleAlert aria-label="has problems" className="size-3.5 shrink-0 text-danger" />}
      </button>
    </li>
  )
})

export function TreeSection({ section, query }: { section: TreeSectionName; query: string }) {
  const { title, request } = lookOf(section)
  const names = useDocument(
    useShallow((project) =>
      treeItems(project, section)
        .filter(({ label, keywords }) => matchesQuery(`${label} ${keywords}`, query))
        .map(({ name }) => name),
    ),
  )
  const current = useBuilderSearch(({ select }) =>
    select?.startsWith(`${section}.`) ? select.split('.')[1] : undefined,
  )
  const tabStop = current !== undefined && names.includes(current) ? current : names[0]
  const goTo = useGoTo()
  return (
    <section aria-label={title}>
      <div className="flex h-7 items-center justify-between ps-2">
        <h2 className="font-semibold text-muted text-xs">{title}</h2>
        <ForBuilders>
          <IconButton label={`New ${nounOf(section)}`} size="xs" onClick={() => openDialog(request)}>
            <Plus />
          </IconButton>
        </ForBuilders>
      </div>
      {names.length === 0 ? (
        query.trim() && <p className="px-2 py-1 text-sm text-subtle">No match</p>
      ) : (
        <ul>
          {names.map((name) => (
            <Row
              key={name}
              section={section}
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
