import { useNavigate, useSearch } from '@tanstack/react-router'
import { useCallback } from 'react'
import type { ProjectSearch } from '../../app/project-search.ts'

export const useSearchValue = (key: keyof ProjectSearch): string | undefined =>
  useSearch({ from: '/projects/$name', select: (search) => search[key] })

/** Merges values into the URL of whichever of the project's pages is open. */
export function useMergeSearch() {
  const navigate = useNavigate()
  return useCallback(
    (values: ProjectSearch, { replace = false } = {}) =>
      navigate({ to: '.', search: (search: ProjectSearch) => ({ ...search, ...values }), replace }),
    [navigate],
  )
}
