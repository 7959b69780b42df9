CREATE TABLE `editions` (
	`id` integer PRIMARY KEY NOT NULL,
	`at` integer NOT NULL,
	`by` text NOT NULL,
	`changes` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `logos` (
	`hash` text PRIMARY KEY NOT NULL,
	`type` text NOT NULL,
	`base64` text NOT NULL
);
