import { createRootRoute, createRoute, createRouter } from '@tanstack/react-router'
import { ErrorPage } from './error-page.tsx'
import { NotFoundPage } from './not-found-page.tsx'
import { PendingPage } from './pending-page.tsx'
import { validateProjectSearch } from './project-search.ts'
import { parseSearch, stringifySearch } from './search-params.ts'

const rootRoute = createRootRoute()

const homeRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: '/',
})

const settingsRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: '/settings',
})

const projectRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: '/projects/$name',
  validateSearch: validateProjectSearch,
})

const buildRoute = createRoute({
  getParentRoute: () => projectRoute,
  path: '/',
})

const runsRoute = createRoute({
  getParentRoute: () => projectRoute,
  path: 'runs',
})

export const router = createRouter({
  routeTree: rootRoute.addChildren([homeRoute, settingsRoute, projectRoute.addChildren([buildRoute, runsRoute])]),
  parseSearch,
  stringifySearch,
  notFoundMode: 'root',
  defaultPreload: 'intent',
  defaultPendingMs: 300,
  defaultPendingMinMs: 0,
  defaultPendingComponent: PendingPage,
  defaultErrorComponent: ErrorPage,
  defaultNotFoundComponent: NotFoundPage,
})

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router
  }
}
