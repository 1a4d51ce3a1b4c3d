import { isResourceSection, nameInWords, resourceKind } from '@baton/spec'
import { CircleAlert } from 'lucide-react'
import { memo } from 'react'
import { useIsReadOnly } from '../../editor/document/document-store.ts'
import { PresenceDots } from '../../editor/presence/presence-marks.tsx'
import { useProblemsIn } from '../../editor/problems/problems-store.ts'
import { useBuilderSearch } from '../../editor/view/builder-view.ts'
import { useMark } from '../../editor/view/shown-document.ts'
import { RESOURCE_FACES } from '../../kinds/faces.ts'
import { dragProps } from '../canvas/palette-drag.ts'
import { sharedTitles, type TreeItem, type TreeSectionName } from './tree-items.ts'
import { useGoTo } from './use-go-to.ts'

interface RowProps extends TreeItem {
  section: TreeSectionName
  /** Another row has the same title, so this one shows its name too. */
  isAmbiguous: boolean
  isCurrent: boolean
  /** Tab stops at one row of a section; the arrow keys reach the others. */
  isTabStop: boolean
  canDrag: boolean
  onOpen: (section: TreeSectionName, name: string) => void
}

function dragOf(section: TreeSectionName, name: string) {
  if (isResourceSection(section) && !resourceKind(section).holdsForAll)
    return dragProps({ type: 'resource', section, name })
  return section === 'definitions' ? dragProps({ type: 'agent', definition: name }) : undefined
}

const Row = memo(function Row({ section, name, title, icon: Icon, color, ...row }: RowProps) {
  const hasProblems = useProblemsIn(`${section}.${name}`).length > 0
  const mark = useMark(`${section}.${name}`)
  return (
    <li className="[contain-intrinsic-size:auto_28px] [content-visibility:auto]">
      <button
        type="button"
        data-section={section}
        data-name={name}
        data-proposal={mark}
        title={`${title}\n${name}`}
        aria-current={row.isCurrent || undefined}
        tabIndex={row.isTabStop ? 0 : -1}
        onClick={() => row.onOpen(section, name)}
        {...(row.canDrag && mark !== 'added' && dragOf(section, name))}
        className="flex w-full items-start gap-2 rounded-md px-2 py-1.25 text-start -outline-offset-2 hover:bg-hover aria-[current]:bg-accent-soft"
      >
        <Icon aria-hidden style={{ color }} className="mt-0.5 size-3.5 shrink-0" />
        <span className="min-w-0 flex-1">
          <span data-words className="wrap-anywhere line-clamp-2 leading-4.5">
            {title}
          </span>{' '}
          {row.isAmbiguous && <span className="block truncate text-muted text-xs">{name}</span>}
        </span>
        <PresenceDots path={`${section}.${name}`} />
        {hasProblems && <CircleAlert aria-label="has problems" className="mt-0.5 size-3.5 shrink-0 text-danger" />}
      </button>
    </li>
  )
})

export function TreeSection({ section, items }: { section: TreeSectionName; items: TreeItem[] }) {
  const current = useBuilderSearch(({ select }) =>
    select?.startsWith(`${section}.`) ? select.split('.')[1] : undefined,
  )
  const tabStop = items.some(({ name }) => name === current) ? current : items[0]?.name
  const shared = sharedTitles(items)
  const isReadOnly = useIsReadOnly()
  const goTo = useGoTo()
  const heading = isResourceSection(section) ? RESOURCE_FACES[section].title : nameInWords(section)
  return (
    <section aria-label={heading}>
      <h2 className="flex h-7 items-center px-2 font-medium text-muted text-xs">{heading}</h2>
      <ul>
        {items.map((item) => (
          <Row
            key={item.name}
            {...item}
            section={section}
            isAmbiguous={shared.has(item.title)}
            isCurrent={item.name === current}
            isTabStop={item.name === tabStop}
            canDrag={!isReadOnly}
            onOpen={goTo}
          />
        ))}
      </ul>
    </section>
  )
}
