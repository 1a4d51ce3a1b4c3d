ALTER TABLE "Run" ADD COLUMN "dueAt" TIMESTAMPTZ;

UPDATE "Run" SET "dueAt" = now()
WHERE status IN ('queued', 'running') AND id IN (SELECT "activeRunId" FROM "Conversation");
