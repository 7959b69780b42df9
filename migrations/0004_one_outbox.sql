-- Parents come first: a backup restores tables in the order of their creation.
CREATE TABLE `destinations` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`kind` text NOT NULL,
	`name` text NOT NULL,
	`url` text,
	`events` text NOT NULL,
	`state` text NOT NULL,
	`signing_secret` text NOT NULL,
	`old_secrets` text DEFAULT '[]' NOT NULL,
	`authorization` text,
	`changed_at` integer,
	`saved_from_origin` text,
	`version` integer DEFAULT 0 NOT NULL,
	`pace` text DEFAULT '{}' NOT NULL
);
--> statement-breakpoint
CREATE TABLE `outbox` (
	`id` integer PRIMARY KEY NOT NULL,
	`destination_id` integer NOT NULL,
	`lead_id` integer,
	`thread` text NOT NULL,
	`message_id` text NOT NULL,
	`type` text NOT NULL,
	`state` text NOT NULL,
	`is_blocked` integer DEFAULT false NOT NULL,
	`queued_at` integer NOT NULL,
	`started_at` integer NOT NULL,
	`failures` integer DEFAULT 0 NOT NULL,
	`next_attempt_at` integer DEFAULT 0 NOT NULL,
	`body` text NOT NULL,
	FOREIGN KEY (`destination_id`) REFERENCES `destinations`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`lead_id`) REFERENCES `leads`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `outbox_by_thread` ON `outbox` (`thread`,`destination_id`,`message_id`);--> statement-breakpoint
CREATE INDEX `outbox_by_lead` ON `outbox` (`lead_id`);--> statement-breakpoint
CREATE INDEX `outbox_by_state` ON `outbox` (`destination_id`,`state`,`queued_at`);--> statement-breakpoint
CREATE INDEX `outbox_by_due` ON `outbox` (`destination_id`,`next_attempt_at`) WHERE state = 'pending' and is_blocked = 0;--> statement-breakpoint
CREATE TABLE `outbox_attempts` (
	`id` integer PRIMARY KEY NOT NULL,
	`delivery_id` integer NOT NULL,
	`destination_id` integer NOT NULL,
	`at` integer NOT NULL,
	`url` text NOT NULL,
	`status` integer,
	`duration_ms` integer NOT NULL,
	`reply` text NOT NULL,
	`was_accepted` integer NOT NULL,
	FOREIGN KEY (`delivery_id`) REFERENCES `outbox`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `outbox_attempts_by_delivery` ON `outbox_attempts` (`delivery_id`);--> statement-breakpoint
CREATE INDEX `outbox_attempts_by_destination` ON `outbox_attempts` (`destination_id`);--> statement-breakpoint
DROP INDEX `deliveries_by_wait`;
--> statement-breakpoint
DROP TRIGGER `delivery_added`;
--> statement-breakpoint
DROP TRIGGER `delivery_moved`;
--> statement-breakpoint
INSERT INTO `destinations` (`id`, `kind`, `name`, `events`, `state`, `signing_secret`, `saved_from_origin`)
VALUES (0, 'email', 'Staff e-mail', '["lead.created","lead.call_requested"]', 'on', '', (SELECT `saved_from_origin` FROM `endpoint`));
--> statement-breakpoint
-- A new site's secret is 48 random hex digits, which are valid base 64.
INSERT INTO `destinations` (`id`, `kind`, `name`, `url`, `events`, `state`, `signing_secret`, `changed_at`, `saved_from_origin`)
SELECT 1, 'webhook', 'Main webhook', `url`, '["lead.created","lead.call_requested"]', iif(`paused`, 'gone', 'on'),
	coalesce(`signing_secret`, 'whsec_' || hex(randomblob(24))), `changed_at`, `saved_from_origin`
FROM (SELECT 1) LEFT JOIN `endpoint` ON true;
--> statement-breakpoint
INSERT INTO `outbox` (`id`, `destination_id`, `lead_id`, `thread`, `message_id`, `type`, `state`, `is_blocked`, `queued_at`, `started_at`, `failures`, `next_attempt_at`, `body`)
SELECT d.rowid, 1, d.`lead_id`, l.`reference`, d.`id`, d.`type`, d.`state`,
	d.`state` = 'pending' AND EXISTS (
		SELECT 1 FROM `deliveries` e WHERE e.`lead_id` = d.`lead_id` AND +e.`state` = 'pending' AND +e.rowid < d.rowid
	),
	coalesce(d.`waiting_since`, d.`started_at`), d.`started_at`, d.`failures`, max(d.`next_attempt_at`, 1), d.`body`
FROM `deliveries` d JOIN `leads` l ON l.`id` = d.`lead_id`;
--> statement-breakpoint
INSERT INTO `outbox_attempts` (`id`, `delivery_id`, `destination_id`, `at`, `url`, `status`, `duration_ms`, `reply`, `was_accepted`)
SELECT a.`id`, d.rowid, 1, a.`at`, '', a.`status`, a.`duration_ms`, a.`reply`,
	coalesce(a.`status` BETWEEN 200 AND 299 OR a.`reply` = 'Accepted by Google Apps Script.', false)
FROM `attempts` a JOIN `deliveries` d ON d.`id` = a.`delivery_id`;
--> statement-breakpoint
-- What is undelivered stays too, so that release 1.0.0 goes on sending it if the deploy stops here.
DELETE FROM `deliveries` WHERE `state` IN ('delivered', 'dismissed');
--> statement-breakpoint
CREATE TRIGGER `old_delivery_added` AFTER INSERT ON `deliveries`
BEGIN
	INSERT INTO `outbox` (`destination_id`, `lead_id`, `thread`, `message_id`, `type`, `state`, `is_blocked`, `queued_at`, `started_at`, `body`)
	SELECT 1, `id`, `reference`, new.`id`, new.`type`, new.`state`,
		EXISTS (SELECT 1 FROM `outbox` WHERE `thread` = `reference` AND +`destination_id` = 1 AND +`state` = 'pending'),
		new.`started_at`, new.`started_at`, new.`body`
	FROM `leads` WHERE `id` = new.`lead_id`
	ON CONFLICT DO NOTHING;
END;
--> statement-breakpoint
CREATE TRIGGER `old_delivery_made` AFTER UPDATE OF `state` ON `deliveries` WHEN new.`state` = 'delivered'
BEGIN
	UPDATE `outbox` SET `state` = 'delivered' WHERE `lead_id` = new.`lead_id` AND `message_id` = new.`id` AND +`destination_id` = 1;
	UPDATE `outbox` SET `is_blocked` = false WHERE `id` = (
		SELECT min(+`id`) FROM `outbox` WHERE `lead_id` = new.`lead_id` AND +`destination_id` = 1 AND +`state` = 'pending'
	);
END;
--> statement-breakpoint
-- These three keep `leads.undelivered` true, so that the inbox can filter on it by an index.
CREATE TRIGGER `outbox_added` AFTER INSERT ON `outbox` WHEN new.`state` IN ('pending', 'parked')
BEGIN
	UPDATE `leads` SET `undelivered` = true WHERE `id` = new.`lead_id` AND NOT `undelivered`;
END;
--> statement-breakpoint
CREATE TRIGGER `outbox_moved` AFTER UPDATE OF `state` ON `outbox` WHEN new.`state` <> old.`state`
BEGIN
	UPDATE `leads` SET `undelivered` = NOT `undelivered` WHERE `id` = new.`lead_id` AND `undelivered` <> EXISTS (
		SELECT 1 FROM `outbox` WHERE `lead_id` = new.`lead_id` AND +`state` IN ('pending', 'parked')
	);
END;
--> statement-breakpoint
CREATE TRIGGER `outbox_removed` AFTER DELETE ON `outbox` WHEN old.`state` IN ('pending', 'parked')
BEGIN
	UPDATE `leads` SET `undelivered` = false WHERE `id` = old.`lead_id` AND NOT EXISTS (
		SELECT 1 FROM `outbox` WHERE `lead_id` = old.`lead_id` AND +`state` IN ('pending', 'parked')
	);
END;
