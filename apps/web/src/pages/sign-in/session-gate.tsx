import { useQuery } from '@tanstack/react-query'
import { lazyRouteComponent } from '@tanstack/react-router'
import { type ReactNode, Suspense } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { refreshSession } from '../../base/api/refresh-session.ts'
import { useSession } from '../../base/api/session.ts'
import { ErrorState } from '../../base/ui/error-state.tsx'

const WelcomePage = lazyRouteComponent(() => import('./welcome-page.tsx'), 'WelcomePage')
const SignInPage = lazyRouteComponent(() => import('./sign-in-page.tsx'), 'SignInPage')
const SignInAgain = lazyRouteComponent(() => import('./sign-in-page.tsx'), 'SignInAgain')

/** Shows the app in local mode and to those who are signed in, and to others a sign-in at the address that they opened. */
export function SessionGate({ children }: { children: ReactNode }) {
  const { session, hasEnded } = useSession()
  const { error, refetch } = useQuery({ queryKey: ['session'], queryFn: () => refreshSession().then(() => null) })
  if (session === undefined) {
    return (
      error && (
        <ErrorState className="h-full" title="Baton cannot be opened" message={errorMessage(error)} onRetry={refetch} />
      )
    )
  }
  if (session && location.pathname === '/welcome')
    return (
      <Suspense>
        <WelcomePage />
      </Suspense>
    )
  if (session && !session.user)
    return (
      <Suspense>
        <SignInPage />
      </Suspense>
    )
  return (
    <>
      {children}
      <Suspense>{hasEnded && <SignInAgain />}</Suspense>
    </>
  )
}
