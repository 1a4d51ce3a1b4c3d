import { useEffect } from 'react'

const shown = { page: '', count: 0 }

function show(change: Partial<typeof shown>): void {
  const { page, count } = Object.assign(shown, change)
  document.title = `${count ? `(${count}) ` : ''}${page && `${page} · `}Baton`
}

export function usePageTitle(page: string): void {
  useEffect(() => {
    show({ page })
    return () => show({ page: '' })
  }, [page])
}

/** Puts a number before the title, where it shows on a tab in the background too. */
export function useTitleCount(count: number): void {
  useEffect(() => {
    show({ count })
    return () => show({ count: 0 })
  }, [count])
}
