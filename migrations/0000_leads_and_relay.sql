-- Parents come first: a backup restores tables in the order of their creation.
CREATE TABLE `leads` (
	`id` integer PRIMARY KEY NOT NULL,
	`reference` text NOT NULL,
	`created_at` integer NOT NULL,
	`status` text NOT NULL,
	`held_reason` text,
	`bot_check_fault` text,
	`fingerprint` text NOT NULL,
	`receipt_secret` text NOT NULL,
	`receipt_expires_at` integer NOT NULL,
	`search_text` text NOT NULL,
	`data` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `leads_reference_unique` ON `leads` (`reference`);
--> statement-breakpoint
CREATE INDEX `leads_by_fingerprint` ON `leads` (`fingerprint`,`created_at`);
--> statement-breakpoint
CREATE INDEX `leads_by_status` ON `leads` (`status`);
--> statement-breakpoint
CREATE INDEX `leads_not_held` ON `leads` (`id`) WHERE status <> 'held';
--> statement-breakpoint
CREATE TABLE `notes` (
	`id` integer PRIMARY KEY NOT NULL,
	`lead_id` integer NOT NULL,
	`at` integer NOT NULL,
	`text` text NOT NULL,
	FOREIGN KEY (`lead_id`) REFERENCES `leads`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `notes_by_lead` ON `notes` (`lead_id`);
--> statement-breakpoint
CREATE TABLE `deliveries` (
	`id` text PRIMARY KEY NOT NULL,
	`lead_id` integer NOT NULL,
	`type` text NOT NULL,
	`state` text NOT NULL,
	`started_at` integer NOT NULL,
	`failures` integer NOT NULL,
	`next_attempt_at` integer NOT NULL,
	`body` text NOT NULL,
	FOREIGN KEY (`lead_id`) REFERENCES `leads`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `deliveries_by_due` ON `deliveries` (`state`,`next_attempt_at`);
--> statement-breakpoint
CREATE INDEX `deliveries_by_lead` ON `deliveries` (`lead_id`);
--> statement-breakpoint
CREATE TABLE `attempts` (
	`id` integer PRIMARY KEY NOT NULL,
	`delivery_id` text NOT NULL,
	`at` integer NOT NULL,
	`status` integer,
	`duration_ms` integer NOT NULL,
	`reply` text NOT NULL,
	FOREIGN KEY (`delivery_id`) REFERENCES `deliveries`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `attempts_by_delivery` ON `attempts` (`delivery_id`);
--> statement-breakpoint
CREATE TABLE `endpoint` (
	`id` integer PRIMARY KEY NOT NULL,
	`url` text,
	`signing_secret` text NOT NULL,
	`changed_at` integer,
	`paused` integer DEFAULT false NOT NULL,
	`saved_from_origin` text
);
