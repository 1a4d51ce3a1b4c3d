import { writeJson } from '@baton/spec'
import { useMutation } from '@tanstack/react-query'
import { Download } from 'lucide-react'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpcClient } from '../../base/api/trpc.ts'
import { saveBlob } from '../../base/browser/save-blob.ts'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { Spinner } from '../../base/ui/spinner.tsx'
import { toast } from '../../base/ui/toast.tsx'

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
