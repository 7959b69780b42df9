CREATE TABLE `corrections` (
	`id` integer PRIMARY KEY NOT NULL,
	`lead_id` integer NOT NULL,
	`at` integer NOT NULL,
	`earlier` text NOT NULL,
	FOREIGN KEY (`lead_id`) REFERENCES `leads`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `corrections_by_lead` ON `corrections` (`lead_id`);--> statement-breakpoint
ALTER TABLE `leads` ADD `submission_hash` text;--> statement-breakpoint
CREATE INDEX `leads_by_submission` ON `leads` (`submission_hash`,`created_at`) WHERE submission_hash is not null;