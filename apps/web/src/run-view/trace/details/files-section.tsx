import type { RunFile } from '@baton/spec'
import { RunFiles } from '../../spans/run-files.tsx'
import { DetailSection } from './detail-section.tsx'

interface FilesSectionProps {
  title: string
  runId: string | undefined
  files: RunFile[] | undefined
}

export function FilesSection({ title, runId, files }: FilesSectionProps) {
  if (!files?.length) return null
  return (
    <DetailSection title={title} value={files}>
      <RunFiles label={title} runId={runId} files={files} />
    </DetailSection>
  )
}
