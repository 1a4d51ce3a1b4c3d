import { useSearch } from '@tanstack/react-router'
import { useProjectId } from '../../../editor/document/document-store.ts'
import { useMergeSearch } from '../../../editor/view/builder-view.ts'
import { RUN_FILTER_KEYS } from '../../../editor/view/project-search.ts'
import { runFilterOf } from './run-filter.ts'

/** The Runs page's filter, which lives in the URL. */
export function useRunFilter() {
  const search = useSearch({ from: '/projects/$name' })
  const change = useMergeSearch()
  return {
    search,
    filter: runFilterOf(useProjectId(), search),
    isNarrowed: RUN_FILTER_KEYS.some((key) => search[key] !== undefined),
    change,
    clear: () => change(Object.fromEntries(RUN_FILTER_KEYS.map((key) => [key, undefined]))),
  }
}
