title: Twilio
description: Send text messages.
keywords: [phone, mobile]
docs: https://www.twilio.com/docs/messaging/api/message-resource
asks:
  account: { label: Account SID, hint: It starts with AC. }
key: { label: Auth Token, url: "https://console.twilio.com" }
connection:
  url: https://api.twilio.com/2010-04-01/Accounts/${account}
  auth: { kind: basic, user: "${account}", password: { secret: TWILIO_AUTH_TOKEN } }
tools:
  listTwilioNumbers:
    title: List your phone numbers
    description: Call this when you need a number to send from.
    path: /IncomingPhoneNumbers.json?PageSize=20
    keep:
      [
        incoming_phone_numbers.phone_number,
        incoming_phone_numbers.friendly_name,
        incoming_phone_numbers.capabilities.sms,
      ]
  sendSms:
    title: Send an SMS
    summary: "Send an SMS to {{ args.body.To }}"
    keywords: [text, message, notify]
    with: [listTwilioNumbers]
    description: Call this when someone should get a text message on their phone.
    method: POST
    path: /Messages.json
    contentType: application/x-www-form-urlencoded
    body:
      type: object
      properties:
        To: { type: string, description: "With its country code, such as +14155550123." }
        From: { type: string, description: One of the account's own numbers. }
        Body: { type: string, maxLength: 1600 }
      required: [To, From, Body]
    keep: [sid, status, to, error_message]
