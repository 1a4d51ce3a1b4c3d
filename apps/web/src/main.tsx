import { QueryClientProvider } from '@tanstack/react-query'
import { RouterProvider } from '@tanstack/react-router'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { queryClient } from './base/api/trpc.ts'
import { TooltipProvider } from './base/ui/tooltip.tsx'
import { Notices } from './pages/frame/notices.tsx'
import { router } from './pages/router.ts'
import { SessionGate } from './pages/sign-in/session-gate.tsx'

const root = document.getElementById('root')
if (!root) throw new Error('index.html has no element with the id "root".')

createRoot(root).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <TooltipProvider>
        <SessionGate>
          <RouterProvider router={router} />
        </SessionGate>
        <Notices />
      </TooltipProvider>
    </QueryClientProvider>
  </StrictMode>,
)
