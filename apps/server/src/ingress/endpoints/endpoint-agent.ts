import { own } from '@baton/spec'
import type { Entrance } from '../gate/entrance.ts'

/** What the protocols call a chat: its path without the first slash. */
export const nameOf = ({ path }: Entrance): string => path.slice(1)

/** All that callers are told of an agent. Its role is part of its instructions, and so is never used. */
export const descriptionOf = (entrance: Entrance): string =>
  own(entrance.live.document.agents ?? {}, entrance.trigger.agent)?.description?.trim() || plainDescriptionOf(entrance)

export const plainDescriptionOf = (entrance: Entrance): string =>
  `The agent "${nameOf(entrance)}" of ${entrance.live.document.name}. Give it a task or a question in plain words.`
