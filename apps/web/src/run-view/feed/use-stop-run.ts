import { useMutation } from '@tanstack/react-query'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpc } from '../../base/api/trpc.ts'
import { toast } from '../../base/ui/toast.tsx'

export function useStopRun() {
  const onError = (error: unknown) => toast.error('The run was not stopped', { description: errorMessage(error) })
  return useMutation(trpc.runs.cancel.mutationOptions({ onError }))
}
