title: Google Calendar
description: List and create events.
keywords: [meeting, appointment, schedule]
docs: https://developers.google.com/workspace/calendar/api/v3/reference
asks:
  clientId: { label: Client ID }
key:
  label: Client Secret
  url: https://console.cloud.google.com/apis/credentials
  hint: Enable the Google Calendar API, and create an OAuth client for a web application, with the redirect URL below.
connection:
  url: https://www.googleapis.com/calendar/v3
  auth:
    kind: oauth
    oauth:
      grant: authorizationCode
      authorizeUrl: https://accounts.google.com/o/oauth2/v2/auth?access_type=offline&prompt=consent
      tokenUrl: https://oauth2.googleapis.com/token
      clientId: ${clientId}
      clientSecret: { secret: GOOGLE_CLIENT_SECRET }
      scopes: ["https://www.googleapis.com/auth/calendar.events"]
tools:
  listCalendarEvents:
    title: List events
    keywords: [find, free, busy, availability, agenda]
    description: Call this when you need to know what is planned, or whether a time is free. It returns up to 25 events, and a nextPageToken if the period has more.
    path: /calendars/primary/events?singleEvents=true&orderBy=startTime&maxResults=25
    queryParameters:
      type: object
      properties:
        timeMin: { type: string, description: "The start, with its offset: 2030-05-17T09:00:00+02:00" }
        timeMax: { type: string, description: "The end, in the same form." }
        pageToken: { type: string, description: "For more events, the nextPageToken of the last result." }
      required: [timeMin, timeMax]
    keep: [timeZone, nextPageToken, items.summary, items.start, items.end, items.location, items.transparency]
  createCalendarEvent:
    title: Book a meeting
    summary: "Book a meeting at {{ args.body.start.dateTime }}: {{ args.body.summary }}"
    keywords: [create, event, invite]
    with: [listCalendarEvents]
    description: Call this when a time has been agreed and should go into the calendar. Attendees get an invitation by email.
    method: POST
    path: /calendars/primary/events?sendUpdates=all
    body:
      type: object
      properties:
        summary: { type: string, description: The title. }
        description: { type: string }
        start: &time
          type: object
          properties:
            dateTime: { type: string, description: "With its offset: 2030-05-17T09:00:00+02:00" }
          required: [dateTime]
        end: *time
        attendees: { type: array, items: { type: object, properties: { email: { type: string } }, required: [email] } }
      required: [summary, start, end]
    keep: [id, status, htmlLink, start, end]
