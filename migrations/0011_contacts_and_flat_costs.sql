CREATE TABLE `lead_contacts` (
	`lead_id` integer NOT NULL,
	`role` text NOT NULL,
	`kind` text NOT NULL,
	`value` text NOT NULL,
	`ending` text NOT NULL,
	PRIMARY KEY(`lead_id`, `role`, `kind`, `value`),
	FOREIGN KEY (`lead_id`) REFERENCES `leads`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `lead_contacts_by_ending` ON `lead_contacts` (`ending`,`lead_id`);--> statement-breakpoint
ALTER TABLE `leads` ADD `quote_words` text DEFAULT '' NOT NULL;
--> statement-breakpoint
ALTER TABLE `leads` ADD `visitor_changes` integer DEFAULT 0 NOT NULL;
--> statement-breakpoint
ALTER TABLE `leads` ADD `is_change_declined` integer DEFAULT false NOT NULL;
--> statement-breakpoint
ALTER TABLE `leads` ADD `cancelled_call_phone` text;
--> statement-breakpoint
ALTER TABLE `leads` ADD `is_quote_expired` integer DEFAULT false NOT NULL;
--> statement-breakpoint
ALTER TABLE `request_links` ADD `message_id` text;
--> statement-breakpoint
DROP INDEX `leads_by_value`;
--> statement-breakpoint
DROP INDEX `leads_to_fold`;
--> statement-breakpoint
CREATE INDEX `leads_by_value` ON `leads` (coalesce(won_cents, iif(latest_quote ->> 'state' <> 'withdrawn' and not is_quote_expired, latest_quote ->> 'totalCents', null), iif(data -> 'quote' is null, data ->> 'priceCents', data ->> '$.quote.totalCents'), -1)) WHERE status <> 'held';
--> statement-breakpoint
CREATE INDEX `leads_to_fold` ON `leads` (`id`) WHERE is_searchable < 2;
--> statement-breakpoint
CREATE INDEX `leads_by_call` ON `leads` (`call_due_at`) WHERE call_due_at is not null and status <> 'held';
--> statement-breakpoint
CREATE INDEX `leads_accepted` ON `leads` (`next_action_at`) WHERE next_action_at is not null and latest_quote ->> 'state' = 'accepted';
--> statement-breakpoint
CREATE INDEX `leads_by_quote_expiry` ON `leads` ((latest_quote ->> 'expiresOn')) WHERE latest_quote ->> 'state' = 'issued' and is_quote_expired = 0;
--> statement-breakpoint
CREATE INDEX `outbox_by_turn` ON `outbox` (`thread`,`state`,`destination_id`);
--> statement-breakpoint
DROP TRIGGER `outbox_moved`;
--> statement-breakpoint
DROP TRIGGER `outbox_removed`;
--> statement-breakpoint
-- These two ask `outbox_by_turn`, so that they cost the same however many events a lead has had.
CREATE TRIGGER `outbox_moved` AFTER UPDATE OF `state` ON `outbox` WHEN new.`state` <> old.`state`
BEGIN
	UPDATE `leads` SET `undelivered` = NOT `undelivered` WHERE `id` = new.`lead_id` AND `undelivered` <> EXISTS (
		SELECT 1 FROM `outbox` WHERE `thread` = new.`thread` AND `state` IN ('pending', 'parked')
	);
END;
--> statement-breakpoint
CREATE TRIGGER `outbox_removed` AFTER DELETE ON `outbox` WHEN old.`state` IN ('pending', 'parked')
BEGIN
	UPDATE `leads` SET `undelivered` = false WHERE `id` = old.`lead_id` AND NOT EXISTS (
		SELECT 1 FROM `outbox` WHERE `thread` = old.`thread` AND `state` IN ('pending', 'parked')
	);
END;
--> statement-breakpoint
-- It asks for no events until an owner has shown that mail gets through.
INSERT INTO `destinations` (`id`, `kind`, `name`, `events`, `state`, `signing_secret`)
VALUES (-1, 'email', 'E-mail to visitors', '[]', 'on', '') ON CONFLICT DO NOTHING;
--> statement-breakpoint
-- A phone number in a note is now searched as one word, so these notes are folded again.
UPDATE `notes` SET `search_text` = NULL WHERE `text` GLOB '*[0-9]*';
--> statement-breakpoint
UPDATE `leads` SET `cancelled_call_phone` = (
	SELECT `happening` ->> 'phone' FROM `timeline` WHERE `lead_id` = `leads`.`id` AND `happening` ->> 'kind' = 'call_cancelled' ORDER BY `id` DESC LIMIT 1
) WHERE `call_revision` IS NOT NULL AND `data` -> 'callRequest' IS NULL;
--> statement-breakpoint
-- An accepted quote that a newer one has followed no longer stands.
UPDATE `quotes` SET `state` = 'replaced'
WHERE `state` = 'accepted' AND EXISTS (SELECT 1 FROM `quotes` newer WHERE newer.`lead_id` = `quotes`.`lead_id` AND newer.`id` > `quotes`.`id`);
--> statement-breakpoint
-- Nor does an open quote whose lead was won for another amount.
UPDATE `quotes` SET `state` = 'withdrawn' WHERE `state` = 'issued' AND `lead_id` IN (
	SELECT `id` FROM `leads` WHERE `status` = 'won' AND `latest_quote` ->> 'state' = 'issued' AND `won_cents` <> `latest_quote` ->> 'totalCents'
);
--> statement-breakpoint
INSERT INTO `timeline` (`lead_id`, `at`, `by`, `happening`)
SELECT `id`, unixepoch() * 1000, 'The site', json_object('kind', 'quote_withdrawn', 'number', `latest_quote` ->> 'number', 'totalCents', `latest_quote` ->> 'totalCents')
FROM `leads` WHERE `status` = 'won' AND `latest_quote` ->> 'state' = 'issued' AND `won_cents` <> `latest_quote` ->> 'totalCents';
--> statement-breakpoint
UPDATE `leads` SET
	`latest_quote` = json_set(`latest_quote`, '$.state', 'withdrawn'),
	`set_aside` = json_replace(`set_aside`, '$.quoteDueAt', NULL),
	`updated_at` = unixepoch() * 1000,
	`version` = `version` + 1
WHERE `status` = 'won' AND `latest_quote` ->> 'state' = 'issued' AND `won_cents` <> `latest_quote` ->> 'totalCents';
