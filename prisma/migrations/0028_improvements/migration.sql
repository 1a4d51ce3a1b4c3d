CREATE TABLE "Improvement" (
    "id" SERIAL NOT NULL,
    "projectId" TEXT NOT NULL,
    "snapshotHash" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "spent" INTEGER NOT NULL DEFAULT 0,
    "budget" INTEGER NOT NULL,
    "searchJson" TEXT,
    "reportJson" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Improvement_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "Improvement_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "Improvement_projectId_id_idx" ON "Improvement"("projectId", "id");
CREATE INDEX "Improvement_status_idx" ON "Improvement"("status");
