import { writeJson } from '@baton/spec'
import { useMutation } from '@tanstack/react-query'
import { Download } from 'lucide-react'
import { errorMessage } from '../../api/error-message.ts'
import { trpcClient } from '../../api/trpc.ts'
import { IconButton } from '../../ui/icon-button.tsx'
import { Spinner } from '../../ui/spinner.tsx'
import { toast } from '../../ui/toast.tsx'
import { saveBlob } from '../projects/save-blob.ts'

/** Saves the run and its spans, in the shapes of the HTTP API. */
export function ExportTraceButton({ runId }: { runId: string }) {
  const save = useMutation({
    mutationFn: () => trpcClient.runs.export.query({ runId }),
    onSuccess: (trace) =>
      saveBlob(new Blob([writeJson(trace, 2)], { type: 'application/json' }), `trace-${runId}.json`),
    onError: (error) => toast.error('The trace could not be exported', { description: errorMessage(error) }),
  })
  return (
    <IconButton label="Export trace as JSON" onClick={() => save.isPending || save.mutate()}>
      {save.isPending ? <Spinner /> : <Download />}
    </IconButton>
  )
}
