CREATE TABLE `people` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`email` text NOT NULL,
	`role` text NOT NULL,
	`is_removed` integer DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `people_email_unique` ON `people` (`email`);--> statement-breakpoint
CREATE TABLE `timeline` (
	`id` integer PRIMARY KEY NOT NULL,
	`lead_id` integer NOT NULL,
	`at` integer NOT NULL,
	`by` text NOT NULL,
	`happening` text NOT NULL,
	FOREIGN KEY (`lead_id`) REFERENCES `leads`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `timeline_by_lead` ON `timeline` (`lead_id`);--> statement-breakpoint
CREATE TABLE `staff_links` (
	`person_id` text PRIMARY KEY NOT NULL,
	`hash` text NOT NULL,
	`made_by_id` text NOT NULL,
	`expires_at` integer NOT NULL,
	`is_used` integer NOT NULL,
	FOREIGN KEY (`person_id`) REFERENCES `people`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`made_by_id`) REFERENCES `people`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `staff_links_hash_unique` ON `staff_links` (`hash`);--> statement-breakpoint
CREATE TABLE `staff_passwords` (
	`id` text PRIMARY KEY NOT NULL,
	`person_id` text NOT NULL,
	`account_id` text NOT NULL,
	`provider_id` text DEFAULT 'credential' NOT NULL,
	`password` text NOT NULL,
	FOREIGN KEY (`person_id`) REFERENCES `people`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `staff_passwords_person_id_unique` ON `staff_passwords` (`person_id`);--> statement-breakpoint
CREATE TABLE `staff_sessions` (
	`id` text PRIMARY KEY NOT NULL,
	`person_id` text NOT NULL,
	`token` text NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`expires_at` integer NOT NULL,
	`ip_address` text,
	`user_agent` text,
	FOREIGN KEY (`person_id`) REFERENCES `people`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `staff_sessions_token_unique` ON `staff_sessions` (`token`);--> statement-breakpoint
CREATE INDEX `staff_sessions_by_expiry` ON `staff_sessions` (`expires_at`);--> statement-breakpoint
CREATE TABLE `staff_log` (
	`id` integer PRIMARY KEY NOT NULL,
	`at` integer NOT NULL,
	`by` text NOT NULL,
	`text` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `staff_tokens` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`kind` text NOT NULL,
	`hash` text NOT NULL,
	`made_by_id` text NOT NULL,
	`created_at` integer NOT NULL,
	`last_used_at` integer,
	FOREIGN KEY (`made_by_id`) REFERENCES `people`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `staff_tokens_name_unique` ON `staff_tokens` (`name`);--> statement-breakpoint
CREATE UNIQUE INDEX `staff_tokens_hash_unique` ON `staff_tokens` (`hash`);--> statement-breakpoint
ALTER TABLE `leads` ADD `assignee_id` text;--> statement-breakpoint
CREATE INDEX `leads_by_assignee` ON `leads` (`assignee_id`,`status`) WHERE assignee_id is not null;--> statement-breakpoint
ALTER TABLE `notes` ADD `by` text DEFAULT 'Staff key' NOT NULL;--> statement-breakpoint
INSERT INTO `people` (`id`, `name`, `email`, `role`) VALUES ('key', 'Staff key', '', 'owner');--> statement-breakpoint
INSERT INTO `timeline` (`lead_id`, `at`, `by`, `happening`)
SELECT `lead_id`, `at`, 'The visitor', json_object('kind', 'edit', 'changes', json((
	SELECT json_group_array(json_object('label', value ->> 'label', 'from', value ->> 'value', 'to', '(not recorded)')) FROM json_each(`earlier`)
))) FROM `corrections` ORDER BY `id`;--> statement-breakpoint
DROP TABLE `corrections`;--> statement-breakpoint
DROP TABLE `ended_sessions`;
