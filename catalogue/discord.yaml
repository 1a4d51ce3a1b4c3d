title: Discord
description: Post and read messages in a server's channels.
keywords: [chat, community]
docs: https://discord.com/developers/docs/resources/message
key:
  label: Bot Token
  url: https://discord.com/developers/applications
  hint: Add the bot to your server. To read messages, it needs the Message Content intent.
connection:
  url: https://discord.com/api/v10
  headers:
    Authorization: { secret: DISCORD_BOT_TOKEN, prefix: "Bot " }
    User-Agent: DiscordBot (baton-builder, 1)
tools:
  postDiscordMessage:
    title: Post a message
    summary: "Post in Discord: {{ args.body.content }}"
    keywords: [send, notify, tell]
    description: Call this when something should be posted to a Discord channel. It cannot ping anyone.
    method: POST
    path: /channels/{channel_id}/messages
    pathParameters: &channel
      type: object
      properties:
        channel_id: { type: string, description: The long number that ends the channel's link. }
    body:
      type: object
      properties:
        content: { type: string, maxLength: 2000, description: "The message, in Markdown." }
      required: [content]
    # The flag keeps Discord from fetching the message's links for a preview.
    setInBody: { allowed_mentions.parse: "[]", flags: "4" }
    keep: [id, channel_id, timestamp]
  readDiscordChannel:
    title: Read a channel's messages
    keywords: [history]
    description: Call this when you need to know what was said lately in Discord. It returns the last 20 messages, newest first.
    path: /channels/{channel_id}/messages?limit=20
    pathParameters: *channel
    keep: [id, author.username, content, timestamp]
