import { useEffect } from 'react'

export function usePageTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Baton`
    return () => {
      document.title = 'Baton'
    }
  }, [title])
}
