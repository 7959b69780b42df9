CREATE TABLE `ended_sessions` (
	`id` text PRIMARY KEY NOT NULL,
	`expires_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `ended_sessions_by_expiry` ON `ended_sessions` (`expires_at`);--> statement-breakpoint
CREATE TABLE `repeats` (
	`reference` text PRIMARY KEY NOT NULL,
	`original_id` integer NOT NULL,
	`expires_at` integer NOT NULL,
	`lead` text NOT NULL,
	FOREIGN KEY (`original_id`) REFERENCES `leads`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `repeats_by_original` ON `repeats` (`original_id`);--> statement-breakpoint
CREATE INDEX `repeats_by_expiry` ON `repeats` (`expires_at`);--> statement-breakpoint
ALTER TABLE `deliveries` ADD `waiting_since` integer;--> statement-breakpoint
CREATE INDEX `deliveries_by_wait` ON `deliveries` (`state`,(case when waiting_since is null then started_at else waiting_since end));--> statement-breakpoint
ALTER TABLE `leads` ADD `version` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `leads` ADD `repeat_of` text;--> statement-breakpoint
ALTER TABLE `leads` ADD `undelivered` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `leads_by_repeat_of` ON `leads` (`repeat_of`) WHERE repeat_of is not null;--> statement-breakpoint
DROP INDEX `leads_by_status`;--> statement-breakpoint
CREATE INDEX `leads_by_filters` ON `leads` (`status`,(data ->> 'formType'),`undelivered`);--> statement-breakpoint
UPDATE `leads` SET `undelivered` = true
WHERE `id` IN (SELECT `lead_id` FROM `deliveries` WHERE `state` IN ('pending', 'parked'));
--> statement-breakpoint
CREATE TRIGGER `delivery_added` AFTER INSERT ON `deliveries` WHEN new.`state` IN ('pending', 'parked')
BEGIN
	UPDATE `leads` SET `undelivered` = true WHERE `id` = new.`lead_id` AND NOT `undelivered`;
END;
--> statement-breakpoint
CREATE TRIGGER `delivery_moved` AFTER UPDATE OF `state` ON `deliveries` WHEN new.`state` <> old.`state`
BEGIN
	UPDATE `leads` SET `undelivered` = EXISTS (
		SELECT 1 FROM `deliveries` WHERE `lead_id` = new.`lead_id` AND +`state` IN ('pending', 'parked')
	) WHERE `id` = new.`lead_id`;
END;
--> statement-breakpoint
-- A receipt that outlives its first two hours was also given to whoever repeated the answers.
UPDATE `leads` SET `receipt_expires_at` = 0 WHERE `receipt_expires_at` > `created_at` + 7200000;
--> statement-breakpoint
-- A row over 100 KB cannot be restored from a backup. Only the derived search text is shortened.
UPDATE `leads`
SET `search_text` = lower(replace(`reference`, '-', '') || ' ' || substr(`data` ->> 'email', 1, 100))
	|| ' ' || substr(`search_text`, 1, 200) || ' ' || substr(`search_text`, -200)
WHERE octet_length(`data`) + octet_length(`search_text`) > 97000;
