import { nameInWords } from '@baton/spec'
import { Command } from 'cmdk'
import { Search } from 'lucide-react'
import { type ReactNode, useEffect, useRef } from 'react'
import { cn } from '../../base/ui/cn.ts'
import { controlClasses } from '../../base/ui/field.tsx'
import { KindIcon, type KindIconProps } from '../form/kind-icon.tsx'
import { TitleAndName } from '../form/title-and-name.tsx'

interface SearchListProps {
  /** What is listed, in the plural. */
  noun: string
  search: string
  onSearch(search: string): void
  /** How many more match than are shown. */
  more: number
  /** What to say while there is nothing to list. */
  empty?: string
  /** For a list that appears after its step has. */
  autoFocus?: boolean
  /** SearchRows. */
  children: ReactNode[]
}

/** A search box over rows that the caller has filtered. */
export function SearchList({
  noun,
  search,
  onSearch,
  more,
  empty = `This project has no ${noun} yet.`,
  autoFocus,
  children,
}: SearchListProps) {
  const list = useRef<HTMLDivElement>(null)
  // A new search highlights the first row, but cmdk scrolls to the one that was highlighted before.
  useEffect(() => {
    const frame = requestAnimationFrame(() => list.current?.scrollTo({ top: 0 }))
    return () => cancelAnimationFrame(frame)
  }, [search])
  return (
    <Command label={`Search ${noun}`} shouldFilter={false} className="flex min-h-0 flex-col gap-2 px-5 pt-1 pb-4">
      <div className="relative">
        <Search aria-hidden className="pointer-events-none absolute inset-y-0 start-2.5 my-auto size-3.5 text-muted" />
        <Command.Input
          placeholder={`Search ${noun}`}
          className={cn(controlClasses, 'h-8 ps-8')}
          autoFocus={autoFocus}
          value={search}
          onValueChange={onSearch}
        />
      </div>
      <Command.List
        ref={list}
        label={noun.charAt(0).toUpperCase() + noun.slice(1)}
        className="max-h-80 overflow-y-auto"
        hidden={children.length === 0}
      >
        {children}
      </Command.List>
      <p role="status" className="wrap-anywhere py-3 text-center text-muted empty:hidden">
        {children.length === 0 && (search ? `No ${noun} match "${search}".` : empty)}
        {more > 0 && `${more.toLocaleString('en')} more. Search to find them.`}
      </p>
    </Command>
  )
}

interface SearchRowProps extends Partial<KindIconProps> {
  /** In place of an icon. */
  picture?: ReactNode
  name: string
  /** By default, its name in words. */
  title?: string
  description?: string
  /** Why it cannot be chosen. Shown in place of the description. */
  refusal?: string
  badge?: ReactNode
  /** Set in a list of which several rows can be chosen. */
  isChecked?: boolean
  onChoose(): void
}

export function SearchRow(props: SearchRowProps) {
  const {
    icon,
    tone = 'neutral',
    picture,
    name,
    title = nameInWords(name),
    description,
    refusal,
    badge,
    isChecked,
    onChoose,
  } = props
  return (
    <Command.Item
      value={name}
      disabled={Boolean(refusal)}
      aria-checked={isChecked}
      onSelect={onChoose}
      className="flex cursor-pointer items-center gap-2.5 rounded-lg p-2 aria-disabled:cursor-not-allowed aria-disabled:text-muted aria-selected:bg-hover"
    >
      {icon ? <KindIcon icon={icon} tone={refusal ? 'neutral' : tone} /> : picture}
      <div className="min-w-0 flex-1">
        <TitleAndName title={title} name={name} />
        <div dir="auto" className={cn('text-muted text-sm', refusal ? 'wrap-anywhere' : 'truncate')}>
          {refusal ?? description}
        </div>
      </div>
      {badge}
    </Command.Item>
  )
}
