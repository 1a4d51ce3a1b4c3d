/** How the window of a sign-in tells the builder that it is done. */
export const openSignInChannel = () => new BroadcastChannel('baton-oauth')
