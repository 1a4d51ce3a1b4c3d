import { createRootRoute, createRoute, createRouter, lazyRouteComponent } from '@tanstack/react-router'
import { parseSearch, stringifySearch } from '../base/browser/search-params.ts'
import { validateProjectSearch } from '../editor/view/project-search.ts'
import { validateConversationsSearch } from './conversations/conversations-search.ts'
import { ErrorPage, NotFoundPage, PendingPage } from './fallback-pages.tsx'

const rootRoute = createRootRoute()

const homeRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: '/',
  component: lazyRouteComponent(() => import('./home/home-page.tsx'), 'HomePage'),
})

const settingsRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: '/settings',
  component: lazyRouteComponent(() => import('./settings/settings-page.tsx'), 'SettingsPage'),
})

const auditRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: '/settings/audit',
  component: lazyRouteComponent(() => import('./audit/audit-page.tsx'), 'AuditPage'),
})

const approvalsRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: '/approvals',
  validateSearch: ({ tab }): { tab?: 'decided' } => ({ tab: tab === 'decided' ? tab : undefined }),
  component: lazyRouteComponent(() => import('./approvals/inbox-page.tsx'), 'InboxPage'),
})

/** Webhooks and notifications link here. The inbox shows it beside its list. */
const approvalRoute = createRoute({
  getParentRoute: () => approvalsRoute,
  path: '$id',
  validateSearch: ({ choice }): { choice?: 'approve' | 'reject' } => ({
    choice: choice === 'approve' || choice === 'reject' ? choice : undefined,
  }),
})

const takeoverRoute = createRoute({
  getParentRoute: () => approvalsRoute,
  path: 'conversations/$projectId/$conversationId',
})

const helpRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: '/help/$',
  validateSearch: ({ q }): { q?: string } => ({ q: typeof q === 'string' ? q : undefined }),
  component: lazyRouteComponent(() => import('./help/help-page.tsx'), 'HelpPage'),
})

const oauthCallbackRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: '/oauth/callback',
  component: lazyRouteComponent(() => import('./oauth-callback/callback-page.tsx'), 'CallbackPage'),
})

const projectRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: '/projects/$name',
  validateSearch: validateProjectSearch,
  component: lazyRouteComponent(() => import('./project/project-layout.tsx'), 'ProjectLayout'),
})

const buildRoute = createRoute({
  getParentRoute: () => projectRoute,
  path: '/',
  component: lazyRouteComponent(() => import('./build/build-page.tsx'), 'BuildPage'),
})

const conversationsRoute = createRoute({
  getParentRoute: () => projectRoute,
  path: 'conversations',
  validateSearch: validateConversationsSearch,
  component: lazyRouteComponent(() => import('./conversations/conversations-page.tsx'), 'ConversationsPage'),
})

/** The page shows it beside its list. A run's id stands for its conversation. */
const conversationRoute = createRoute({ getParentRoute: () => conversationsRoute, path: '$id' })

const runsRoute = createRoute({
  getParentRoute: () => projectRoute,
  path: 'runs',
  component: lazyRouteComponent(() => import('./runs/runs-page.tsx'), 'RunsPage'),
})

const testsRoute = createRoute({
  getParentRoute: () => projectRoute,
  path: 'tests',
  validateSearch: ({ test, suite, judge }): { test?: string; suite?: string; judge?: 'open' } => ({
    judge: judge === 'open' ? judge : undefined,
    test: typeof test === 'string' ? test : undefined,
    suite: /^\d{1,9}$/.test(String(suite)) ? String(suite) : undefined,
  }),
  component: lazyRouteComponent(() => import('./tests/tests-page.tsx'), 'TestsPage'),
})

const improveRoute = createRoute({
  getParentRoute: () => projectRoute,
  path: 'tests/improve',
  component: lazyRouteComponent(() => import('./improve/improve-page.tsx'), 'ImprovePage'),
})

const sideOf = (value: unknown) => (/^(draft|\d{1,9})$/.test(String(value)) ? String(value) : undefined)

const compareRoute = createRoute({
  getParentRoute: () => projectRoute,
  path: 'tests/compare',
  validateSearch: (search): { id?: string; case?: string; older?: string; newer?: string } => ({
    id: /^\d{1,9}$/.test(String(search.id)) ? String(search.id) : undefined,
    case: typeof search.case === 'string' ? search.case : undefined,
    older: sideOf(search.older),
    newer: sideOf(search.newer),
  }),
  component: lazyRouteComponent(() => import('./tests/compare/compare-page.tsx'), 'ComparePage'),
})

const versionsRoute = createRoute({
  getParentRoute: () => projectRoute,
  path: 'versions',
  validateSearch: ({ older, newer }): { older?: string; newer?: string } => ({
    older: sideOf(older),
    newer: sideOf(newer),
  }),
  component: lazyRouteComponent(() => import('./versions/versions-page.tsx'), 'VersionsPage'),
})

const accessRoute = createRoute({
  getParentRoute: () => projectRoute,
  path: 'access',
  component: lazyRouteComponent(() => import('./access/access-page.tsx'), 'AccessPage'),
})

export const router = createRouter({
  routeTree: rootRoute.addChildren([
    homeRoute,
    settingsRoute,
    auditRoute,
    helpRoute,
    oauthCallbackRoute,
    approvalsRoute.addChildren([approvalRoute, takeoverRoute]),
    projectRoute.addChildren([
      buildRoute,
      conversationsRoute.addChildren([conversationRoute]),
      runsRoute,
      testsRoute,
      compareRoute,
      improveRoute,
      versionsRoute,
      accessRoute,
    ]),
  ]),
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
