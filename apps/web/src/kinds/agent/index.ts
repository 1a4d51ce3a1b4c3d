import { Bot } from 'lucide-react'
import type { KindView } from '../kind-view.ts'

export const agentToolView: KindView = { label: 'Agent', icon: Bot }
