CREATE TABLE `password_tries` (
	`email_hash` text PRIMARY KEY NOT NULL,
	`count` integer NOT NULL,
	`expires_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `password_tries_by_expiry` ON `password_tries` (`expires_at`);