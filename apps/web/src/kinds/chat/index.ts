import { MessageSquare } from 'lucide-react'
import type { KindView } from '../kind-view.ts'

export const chatTriggerView: KindView = { label: 'Agent Chat', icon: MessageSquare }
