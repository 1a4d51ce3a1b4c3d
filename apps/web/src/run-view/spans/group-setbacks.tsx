import { cn } from '../../base/ui/cn.ts'
import type { GroupProgress } from './call-groups.ts'

/** Counts the calls of a group that did not simply complete. */
export function GroupSetbacks({ setbacks }: Pick<GroupProgress, 'setbacks'>) {
  return setbacks.map(({ text, isFailure }) => (
    <span key={text} className={cn('shrink-0 whitespace-nowrap', isFailure ? 'text-danger' : 'text-warning')}>
      {text}{' '}
    </span>
  ))
}
