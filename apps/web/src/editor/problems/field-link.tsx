import { Link } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { useDocument } from '../document/document-store.ts'
import { requestFocus } from '../view/focus-request.ts'
import { PROJECT_SETTINGS } from '../view/project-search.ts'
import { selectionAt, selectionPath } from '../view/selection.ts'

interface FieldLinkProps {
  path: string
  onFollow?(): void
  className?: string
  children: ReactNode
}

/** Opens the form that has the field at `path`, from any page of the project. */
export function FieldLink({ path, onFollow, ...props }: FieldLinkProps) {
  const name = useDocument((project) => project.name)
  const selection = selectionAt(path)
  const [section, test] = path.split('.')
  const isInTest = section === 'tests' || section === 'judge'
  return (
    <Link
      {...props}
      to={isInTest ? '/projects/$name/tests' : '/projects/$name'}
      params={{ name }}
      search={(search) =>
        isInTest
          ? { ...search, ...(section === 'judge' ? { judge: 'open' as const } : { test, suite: undefined }) }
          : { ...search, select: selection ? selectionPath(selection) : PROJECT_SETTINGS }
      }
      onClick={() => {
        onFollow?.()
        if (!isInTest) requestFocus(path)
      }}
    />
  )
}
