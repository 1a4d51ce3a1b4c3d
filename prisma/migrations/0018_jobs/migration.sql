-- pg-boss takes over from the leases. What is unfinished gets its job when Baton starts.

ALTER TABLE "Conversation" DROP COLUMN "activeRunId";

ALTER TABLE "Run" DROP COLUMN "dueAt", ADD COLUMN "jobId" TEXT;
UPDATE "Run" SET status = 'queued' WHERE status = 'running';
CREATE INDEX "Run_queued_idx" ON "Run"("projectId") WHERE status = 'queued';
CREATE INDEX "Run_unfinished_idx" ON "Run"("conversationId", position) WHERE "endedAt" IS NULL;

ALTER TABLE "Approval" ADD COLUMN "unannounced" BOOLEAN NOT NULL DEFAULT false;
UPDATE "Approval" SET unannounced = true WHERE "announceAt" IS NOT NULL;
ALTER TABLE "Approval" DROP COLUMN "announceAt", DROP COLUMN "announceAttempts";
CREATE INDEX "Approval_unannounced_idx" ON "Approval"("unannounced");

ALTER TABLE "Reply" ADD COLUMN "owed" BOOLEAN NOT NULL DEFAULT true, ADD COLUMN "failingSince" TIMESTAMPTZ(3);
UPDATE "Reply" SET owed = false WHERE "dueAt" IS NULL;
ALTER TABLE "Reply" DROP COLUMN "dueAt", DROP COLUMN "attempts";
CREATE INDEX "Reply_owed_chat_idx" ON "Reply"("owed", "chat");

ALTER TABLE "Ingestion" DROP COLUMN "dueAt", DROP COLUMN "attempts";
CREATE INDEX "Ingestion_state_idx" ON "Ingestion"("state");

ALTER TABLE "OAuthToken" DROP COLUMN "leasedUntil";
ALTER TABLE "TestSuite" DROP COLUMN "aliveAt";
ALTER TABLE "TriggerState" DROP COLUMN "leasedUntil";
