ALTER TABLE "AgentTally"
    ADD COLUMN "providerJson" TEXT,
    ADD COLUMN "cachedTokens" INTEGER NOT NULL DEFAULT 0,
    ADD COLUMN "cacheWriteTokens" INTEGER NOT NULL DEFAULT 0,
    ADD COLUMN "reasoningTokens" INTEGER NOT NULL DEFAULT 0,
    ADD COLUMN "responses" INTEGER NOT NULL DEFAULT 0,
    ADD COLUMN "longPromptTokens" INTEGER NOT NULL DEFAULT 0,
    ADD COLUMN "usedAt" TIMESTAMPTZ(3);

-- A list price depends on the provider, which the log names. It is read as text, since Postgres's JSON refuses U+0000.
UPDATE "AgentTally" a SET "providerJson" = (
    SELECT substring("eventJson" FROM '"provider":("[^"]*")') FROM "RunEvent"
    WHERE "runId" = a."runId" AND starts_with("eventJson", '{"type":"model.started"')
      AND strpos("eventJson", '"name":' || a."modelJson") > 0
    ORDER BY seq LIMIT 1)
WHERE "modelJson" IS NOT NULL;
