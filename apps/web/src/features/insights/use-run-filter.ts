import { useSearch } from '@tanstack/react-router'
import { RUN_FILTER_KEYS } from '../../app/project-search.ts'
import { useProjectId } from '../../document/document-store.ts'
import { useMergeSearch } from '../builder/builder-view.ts'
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
