import { usePageTitle } from '../../base/browser/use-page-title.ts'
import { useDocument } from '../../editor/document/document-store.ts'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import { KeysSection } from './keys-section.tsx'
import { MembersSection } from './members-section.tsx'

export function AccessPage() {
  usePageTitle(`Access · ${useDocument((project) => project.name)}`)
  return (
    <main className="min-h-0 flex-1 overflow-y-auto bg-canvas">
      <div className="mx-auto flex max-w-240 flex-col gap-8 px-4 pt-6 pb-16 md:px-8 md:pt-8">
        <MembersSection />
        <ForBuilders>
          <KeysSection />
        </ForBuilders>
      </div>
    </main>
  )
}
