-- Files are now cut and indexed in another way. The next start reads and embeds each again.
TRUNCATE "Passage", "PassageVector";
UPDATE "Ingestion" SET "state" = 'pending', "done" = 0, "progress" = 0, "errorJson" = NULL;

ALTER TABLE "Passage" DROP COLUMN "words";
ALTER TABLE "Ingestion" ADD COLUMN "wordCount" INTEGER NOT NULL DEFAULT 0;

CREATE TABLE "PassageWord" (
    "word" TEXT COLLATE "C" NOT NULL,
    "ingestionId" INTEGER NOT NULL,
    "first" INTEGER NOT NULL,
    "entries" BYTEA NOT NULL,
    CONSTRAINT "PassageWord_pkey" PRIMARY KEY ("word", "ingestionId", "first"),
    CONSTRAINT "PassageWord_ingestionId_fkey" FOREIGN KEY ("ingestionId") REFERENCES "Ingestion"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "PassageWord_ingestionId_idx" ON "PassageWord"("ingestionId");
