import { BatonError } from '@baton/spec'

export const notABuilder = () =>
  new BatonError('forbidden', 'You can give secrets and files only to projects that you build. Ask an admin.')
